// Runs a JavaScript solver as Node would. Each run has a worker of its own.

import { Buffer, Lack } from "./bytes.js";
import { withoutModuleSyntax } from "./imports.js";
import { limitBulkAllocations } from "./memory.js";
import { HOME, modulesFor, path } from "./node.js";
import { consoleOf } from "./printing.js";

/** @import { End, SolverFile, Task } from "../replies.js" */
/** @import { Witness } from "./messages.js" */

/** Of other places where JavaScript runs. */
const FOREIGN_GLOBALS = /\b(Deno|Bun|document|window|describe|test|it|\$|_) is not defined/;
const MAX_FRAMES = 4;

class Denial extends Error {}

/**
 * @param {Task} task
 * @param {Witness} witness
 */
export async function runJavaScript(task, witness) {
  const modules = modulesFor(task, witness);
  const allTimersDone = watchTimers();
  const fetch = () => Promise.reject(new Denial("there is no network"));
  Object.assign(self, { Buffer, fetch, global: self, process: modules.process });
  Object.assign(console, consoleOf(witness));
  limitBulkAllocations(() => witness.end("out-of-memory", true));

  const crash = (/** @type {unknown} */ error) => {
    witness.print("stderr", describe(error, task.files));
    witness.end(endOf(error), true);
  };
  addEventListener("unhandledrejection", ({ reason }) => crash(reason));
  addEventListener("error", (event) => {
    event.preventDefault();
    if (event.error?.unparsedFile)
      event.error.stack = `${event.error.unparsedFile}:${event.lineno}`;
    crash(event.error);
  });
  try {
    await loaderOf(task.files, modules)();
    await allTimersDone();
    witness.end("finished", true);
  } catch (error) {
    // Only the event knows the line of a syntax error.
    reportError(error);
  }
}

/**
 * @param {SolverFile} file
 * @param {string} keyword What the function that it becomes starts with.
 * @returns {Function}
 */
function compile({ name, text }, keyword) {
  const head = `(${keyword} (require, module, exports, __dirname, __filename, __import, __meta) {`;
  try {
    return self.eval(`${head}${withoutModuleSyntax(text)}\n})\n//# sourceURL=${encodeURI(name)}`);
  } catch (error) {
    throw Object.assign(Object(error), { unparsedFile: encodeURI(name) });
  }
}

/**
 * @param {SolverFile[]} files
 * @param {Record<string, object>} builtIn
 * @returns {() => Promise<unknown>} Runs the first file.
 */
function loaderOf(files, builtIn) {
  const main = { exports: {}, parent: null };
  /** @type {Map<SolverFile, {exports: any}>} */
  const loaded = new Map([[files[0], main]]);

  /** @type {(file: SolverFile, module: {exports: object}) => Promise<unknown>} */
  const execute = (file, module) => {
    const filename = `${HOME}/${file.name}`;
    const meta = { url: `file://${filename}`, filename, dirname: HOME, main: module === main };
    const body = compile(file, module === main ? "async function" : "function");
    return body.call(
      module.exports,
      require,
      module,
      module.exports,
      HOME,
      filename,
      importAll,
      meta,
    );
  };

  /** @param {string} name */
  function require(name) {
    const plain = name.replace(/^node:/, "");
    if (plain === "module") return { createRequire: () => require };
    if (Object.hasOwn(builtIn, plain)) return strictly(builtIn[plain], plain);
    // All files lie side by side, wherever they did at home.
    const names = ["", ".js", ".cjs", ".mjs", ".json"].map(
      (ending) => path.basename(name) + ending,
    );
    const inFolder = name.startsWith(".")
      ? files.slice(1).find((file) => file.name === "index.js")
      : undefined;
    const file = files.find((file) => names.includes(file.name)) ?? inFolder;
    if (!file)
      throw new Lack(`the ${name.startsWith(".") ? "helper file" : "package"} \`${name}\``);
    if (file.name.endsWith(".json")) return JSON.parse(file.text);
    if (!loaded.has(file)) {
      const module = { exports: {}, parent: main };
      loaded.set(file, module);
      execute(file, module);
    }
    return loaded.get(file)?.exports;
  }
  require.main = main;
  require.resolve = path.resolve;

  /** @param {string} name */
  function importAll(name) {
    const exports = require(name);
    const get = (/** @type {any} */ _, /** @type {string} */ key) =>
      key === "default" && !(key in Object(exports)) ? exports : exports[key];
    return new Proxy({}, { get });
  }
  return () => execute(files[0], main);
}

/**
 * To use what our `module` lacks must not look like the solver's own fault.
 * @param {object} module
 * @param {string} name
 */
function strictly(module, name) {
  const get = (/** @type {any} */ target, /** @type {string | symbol} */ key) => {
    if (key in target || typeof key === "symbol" || /^(then|default|__\w+)$/.test(key))
      return target[key];
    throw new Lack(`\`${name}.${key}\``);
  };
  return new Proxy(module, { get });
}

/** @returns {() => Promise<void>} Waits until no timer is left, which is when Node ends. */
function watchTimers() {
  const { setTimeout, setInterval, clearTimeout } = self;
  const pending = new Set();
  /** @type {(action: Function, delay?: number, ...values: unknown[]) => number} */
  const later = (action, delay, ...values) => {
    const timer = setTimeout(() => pending.delete(timer) && action(...values), delay);
    pending.add(timer);
    return timer;
  };
  /** @type {(action: Function, delay?: number) => number} */
  const repeat = (action, delay) => {
    const timer = setInterval(action, delay);
    pending.add(timer);
    return timer;
  };
  const cancel = (/** @type {number} */ timer) => pending.delete(timer) && clearTimeout(timer);
  Object.assign(self, {
    setTimeout: later,
    setImmediate: (/** @type {Function} */ action, /** @type {unknown[]} */ ...values) =>
      later(action, 0, ...values),
    setInterval: repeat,
    clearTimeout: cancel,
    clearInterval: cancel,
  });
  const pause = () => new Promise((resume) => setTimeout(resume));
  return async () => {
    do await pause();
    while (pending.size > 0);
    // A rejection that nobody handles is reported a moment later.
    await pause();
  };
}

/**
 * @param {unknown} error
 * @returns {End}
 */
function endOf(error) {
  const text = String(error);
  const foreign = text.match(FOREIGN_GLOBALS);
  if (error instanceof Lack) return { lacks: error.message };
  if (foreign) return { lacks: `\`${foreign[1]}\`` };
  if (/\b(process|Buffer)\.[\w.]+ is not a function/.test(text))
    return { lacks: "something of Node" };
  if (error instanceof Denial) return "denied";
  if (Object(error).unparsedFile) return "unparsed";
  if (
    /out of memory|allocation (failed|size overflow)|invalid (typed array|array buffer) length|maximum size exceeded/i.test(
      text,
    )
  )
    return "out-of-memory";
  // A worker has a smaller stack than Node.
  if (/call stack size|too much recursion/.test(text))
    return { lacks: "either an end to its recursion, or a deeper stack" };
  return { crashed: error instanceof Error ? `\`${error.name}\`` : "an exception" };
}

/**
 * The message of `error`, and the solver's own lines that led to it.
 * @param {unknown} error
 * @param {SolverFile[]} files
 */
function describe(error, files) {
  const stack = `${error instanceof Error ? error.stack : ""}`.split("\n");
  const lineAt = (/** @type {string} */ frame) => {
    const [, name, number] = frame.match(/([^\s(@/]+?):(\d+)(?::\d+\)?)?$/) ?? [];
    const file = files.find((file) => encodeURI(file.name) === name);
    const line = file?.text.split("\n")[Number(number) - 1];
    return line === undefined ? [] : [`  at ${file?.name}, line ${number}: ${line.trim()}\n`];
  };
  const message = error instanceof Lack ? "" : `${String(error)}\n`;
  return message + stack.flatMap(lineAt).slice(0, MAX_FRAMES).join("");
}
