// Fetches what the sandbox needs, since it can reach no host by itself. Each part is fetched once.

import { importedWords } from "./project.js";

/** @import { Runtime } from "./model.js" */
/** @import { SolverFile } from "./replies.js" */
/** @import { Downloads } from "./runtime/messages.js" */
/**
 * @typedef {object} Listed A file, as the build lists it.
 * @property {string} name
 * @property {number} bytes
 * @property {string} [library] What a solver imports to need it. Without one, all solvers do.
 */

/** @type {Map<string, Blob>} */
const fetched = new Map();

/**
 * @param {string} path
 * @param {(bytes: number) => void} onProgress
 */
async function download(path, onProgress = () => {}) {
  const known = fetched.get(path);
  if (known) return known;
  const response = await fetch(new URL(path, import.meta.url));
  const reader = response.body?.getReader();
  if (!response.ok || !reader) throw new Error(`${path} could not be loaded`);
  const chunks = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    onProgress(chunk.value.length);
  }
  const blob = new Blob(chunks);
  fetched.set(path, blob);
  return blob;
}

/**
 * The files of `runtime` that a solver with these `files` needs.
 * @param {Runtime} runtime
 * @param {SolverFile[]} files
 */
export async function neededFor(runtime, files) {
  /** @type {Listed[]} */
  const all = JSON.parse(await (await download(`${runtime}/files.json`)).text());
  const words = new Set(files.flatMap(importedWords));
  return all.filter(({ library }) => library === undefined || words.has(library));
}

/**
 * @param {Runtime} runtime
 * @param {Listed[]} needed
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Downloads>}
 */
export async function downloadAll(runtime, needed, onProgress) {
  const total = needed.reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    onProgress(received / total);
  };
  const blobs = needed.map(async ({ name }) => [name, await download(`${runtime}/${name}`, count)]);
  return Object.fromEntries(await Promise.all(blobs));
}
