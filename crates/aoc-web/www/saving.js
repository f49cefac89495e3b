// A solver's files, as one download.

import { strToU8, zipSync } from "fflate";

/** @import { SolverFile } from "./replies.js" */

/**
 * @param {SolverFile[]} files
 * @returns {[string, BlobPart]} The name and the contents of the only file, or else of a zip.
 */
export function packed(files) {
  if (files.length === 1) return [files[0].name.replace(/.*\//, ""), files[0].text];
  // No name in a zip may lead out of it.
  const entries = files.map(({ name, text }) => [
    name.replace(/^(\.\.)?\/(\.\.\/)*/, "outside/"),
    strToU8(text),
  ]);
  return ["solver.zip", zipSync(Object.fromEntries(entries)).slice()];
}
