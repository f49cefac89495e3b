// Node's `console`, as far as it decides what a line says.

import { format, inspect } from "node-inspect-extracted";

/** @import { Stream, Witness } from "../messages.js" */

/** @param {Witness} witness */
export function consoleOf(witness) {
  let indent = "";
  /** @type {Map<string, number>} */
  const started = new Map();
  const printer =
    (/** @type {Stream} */ stream) =>
    (/** @type {unknown[]} */ ...values) =>
      witness.print(stream, `${indent}${format(...values)}\n`);
  const [log, error] = [printer("stdout"), printer("stderr")];
  const timeLog = (label = "default") =>
    log(`${label}: ${(performance.now() - (started.get(label) ?? 0)).toFixed(3)}ms`);
  return {
    log,
    info: log,
    debug: log,
    table: log,
    error,
    warn: error,
    trace: error,
    clear() {},
    dir: (/** @type {unknown} */ value, /** @type {any} */ options) => log(inspect(value, options)),
    assert(/** @type {unknown} */ holds, /** @type {unknown[]} */ ...values) {
      if (!holds) error("Assertion failed", ...values);
    },
    group(/** @type {unknown[]} */ ...values) {
      if (values.length > 0) log(...values);
      indent += "  ";
    },
    groupEnd() {
      indent = indent.slice(2);
    },
    time: (label = "default") => started.set(label, performance.now()),
    timeLog,
    timeEnd: timeLog,
  };
}
