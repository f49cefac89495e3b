// From a file to a function that runs it. Every line keeps its number.

import { parse } from "acorn";
import { full } from "acorn-walk";
import { transform } from "sucrase";
import { Unparsed } from "./errors.js";

/** @import { SolverFile } from "../../replies.js" */

/** How Sucrase writes an import. Node does those before all else. */
const IMPORT =
  /var [\w$]+ = require\('([^']+)'\);(?: var [\w$]+ = _interopRequire\w+\([\w$]+\);)?/g;
const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
/** A worker cannot be asked where it is. So its loops look at the clock, once in so many turns. */
const TURNS_PER_LOOK = 1024;
const TURN = `if (++__turns === ${TURNS_PER_LOOK}) { __turns = 0; __look(); }`;

// biome-ignore lint/security/noGlobalEval: to run the user's code is this worker's job
const evaluate = eval;

/** @param {() => void} look Is called now and then from each loop of the solver. */
export function onLongLoop(look) {
  Object.defineProperty(globalThis, "__look", { value: look });
}

/**
 * @param {SolverFile} file
 * @returns {{run: Function, imports: string[]}} `run` takes the variables of a module, and gives a
 * promise if the file has `import` or `export`.
 */
export function compile({ name, text }) {
  const source = text.replace(/^\ufeff?(#!.*)?/, "");
  const script = /\.([cm]?ts|mjs)$/.test(name) ? undefined : asScript(source);
  try {
    const { body, imports } = script ?? asModule(source, name);
    return { run: toFunction(`let __turns = 0; ${body}`, encodeURI(name)), imports };
  } catch (error) {
    throw new Unparsed(error, name);
  }
}

/**
 * @param {string} body
 * @param {string} url What a stack trace calls it.
 * @returns {Function}
 */
export function toFunction(body, url) {
  const variables = "require, __require, module, exports, __dirname, __filename, __meta";
  return evaluate(`(function (${variables}) {${body}\n})\n//# sourceURL=${url}`);
}

/** @param {string} source Nothing is given if this is no plain script. */
function asScript(source) {
  try {
    return {
      body: `return (function () {${withLooks(source, false)}\n}).call(this);`,
      imports: [],
    };
  } catch {
    return undefined;
  }
}

/**
 * @param {string} source
 * @param {string} name
 */
function asModule(source, name) {
  const { code } = transform(source, {
    transforms: ["typescript", "imports"],
    disableESTransforms: true,
    keepUnusedImports: /\.[cm]?js$/.test(name),
  });
  const imports = [...code.matchAll(IMPORT)];
  // It may declare a `require` of its own.
  const hoisted = imports.map(([statement]) => statement.replace("require(", "__require("));
  const rest = code.replace(IMPORT, "").replace(/\bimport\.meta\b/g, "__meta");
  const body = `return (async () => {"use strict"; ${hoisted.join(" ")} ${withLooks(rest, true)}\n})();`;
  return { body, imports: imports.map(([, name]) => name) };
}

/**
 * @param {string} source
 * @param {boolean} mayAwait
 */
function withLooks(source, mayAwait) {
  const tree = parse(source, {
    ecmaVersion: "latest",
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: mayAwait,
  });
  /** @type {[number, string][]} */
  const insertions = [];
  full(tree, (/** @type {any} */ { type, body }) => {
    if (LOOP.test(type)) insertions.push([body.start, `{${TURN}`], [body.end, "}"]);
  });
  let code = source;
  for (const [at, text] of insertions.sort(([one], [other]) => other - one)) {
    code = code.slice(0, at) + text + code.slice(at);
  }
  return code;
}
