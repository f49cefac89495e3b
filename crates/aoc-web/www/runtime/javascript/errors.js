// What an exception says about the solver, and what only about this page.

import { nameOf } from "./files.js";

/** @import { End, Frame, SolverFile } from "../../replies.js" */

/** Of other places where JavaScript runs. */
const FOREIGN_GLOBALS = /\b(Deno|Bun|document|window|describe|test|it|\$|_) is not defined/;
const OUT_OF_MEMORY =
  /out of memory|allocation (failed|size overflow)|invalid (typed array|array buffer) length|maximum size exceeded/i;
const MAX_FRAMES = 4;

/** Is thrown for what Node has and this page does not. Its message names that. */
export class Lack extends Error {}

export class Denial extends Error {}

/** A file that is no JavaScript. */
export class Unparsed extends Error {
  /**
   * @param {any} error The parser's.
   * @param {string} file
   */
  constructor(error, file) {
    super(error.message);
    this.name = "SyntaxError";
    this.stack = `${encodeURI(file)}:${error.loc?.line}`;
  }
}

/**
 * To use what our `module` lacks must not look like the solver's own fault.
 * @template {object} Module
 * @param {string} name
 * @param {Module} module
 * @returns {Module}
 */
export function strictly(name, module) {
  return new Proxy(module, {
    get(target, key, whole) {
      if (key === "default") return whole;
      if (key === "__esModule") return true;
      if (key in target || typeof key === "symbol" || /^(then$|_)/.test(key)) {
        return Reflect.get(target, key);
      }
      throw new Lack(`\`${name}.${key}\``);
    },
  });
}

/**
 * @param {any} error
 * @returns {End}
 */
export function endOf(error) {
  const text = String(error);
  const foreign = text.match(FOREIGN_GLOBALS);
  if (error instanceof Lack) return { lacks: error.message };
  if (error instanceof Denial) return "denied";
  if (error instanceof Unparsed) return { unparsed: "JavaScript or TypeScript" };
  if (error?.code === "ENOENT" && error.path) return { "lacks-file": nameOf(error.path) };
  if (foreign) return { lacks: `\`${foreign[1]}\`` };
  if (/\b(process|Buffer)\.[\w.]+ is not a function/.test(text)) return { lacks: "a part of Node" };
  if (OUT_OF_MEMORY.test(text)) return "out-of-memory";
  // A worker has a smaller stack than Node.
  if (/call stack size|too much recursion/.test(text)) {
    return { lacks: "either an end to its recursion, or a deeper stack" };
  }
  return { crashed: error instanceof Error ? `\`${error.name}\`` : "an exception" };
}

/**
 * The solver's own places that led to `error`, the innermost first.
 * @param {any} error
 * @param {SolverFile[]} files
 * @returns {(Frame & {source: string})[]}
 */
function framesOf(error, files) {
  return `${error?.stack}`.split("\n").flatMap((entry) => {
    const [, url, number] = entry.match(/([^\s(@]+?):(\d+)(?::\d+\)?)?$/) ?? [];
    const file = files.find(({ name }) => encodeURI(name) === url);
    const line = Number(number);
    const source = file?.text.split("\n")[line - 1];
    if (!file || source === undefined) return [];
    const name = entry.match(/([\w$]+)(?: \(|@)/)?.[1] ?? "eval";
    return {
      file: file.name,
      line,
      function: name === "eval" ? null : name,
      variables: [],
      source,
    };
  });
}

/**
 * @param {unknown} error
 * @param {SolverFile[]} files
 */
export function frameOf(error, files) {
  return framesOf(error, files).at(0) ?? null;
}

/**
 * The message of `error`, and the solver's own lines that led to it.
 * @param {any} error
 * @param {SolverFile[]} files
 */
export function describe(error, files) {
  const isOurs = error instanceof Lack || error?.code === "ENOENT";
  const frames = framesOf(error, files).slice(0, MAX_FRAMES);
  const places = frames.map(
    ({ file, line, source }) => `  at ${file}, line ${line}: ${source.trim()}\n`,
  );
  return (isOurs ? "" : `${String(error)}\n`) + places.join("");
}
