// Node's `console`, as far as it decides what a line says.

/** @import { Witness } from "./messages.js" */

const MAX_DEPTH = 2;
const MAX_ITEMS = 100;

/**
 * @param {unknown} value
 * @param {number} depth
 * @returns {string}
 */
export function inspect(value, depth = 0) {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (!(value instanceof Object) || value instanceof Error) return String(value);
  if (depth > MAX_DEPTH) return "[Object]";

  const inner = (/** @type {unknown} */ item) => inspect(item, depth + 1);
  const list = (/** @type {string[]} */ items) => (items.length ? ` ${items.join(", ")} ` : "");
  if (Symbol.iterator in value && !("next" in value)) {
    const items = Array.from(/** @type {Iterable<unknown>} */ (value)).slice(0, MAX_ITEMS);
    return `[${list(items.map(inner))}]`;
  }
  return `{${list(Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`))}}`;
}

/** @param {unknown[]} values The first may have places for the others, such as `%d`. */
export function format(...values) {
  const show = (/** @type {unknown} */ value) =>
    typeof value === "string" ? value : inspect(value);
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(show).join(" ");
  const filled = first.replace(/%[sdifjoO]/g, (place) =>
    rest.length ? show(rest.shift()) : place,
  );
  return [filled, ...rest.map(show)].join(" ");
}

/** @param {Witness} witness */
export function consoleOf(witness) {
  const printer =
    (/** @type {"stdout" | "stderr"} */ stream) =>
    (/** @type {unknown[]} */ ...values) =>
      witness.print(stream, `${format(...values)}\n`);
  const [log, error] = [printer("stdout"), printer("stderr")];
  const assert = (/** @type {unknown} */ holds, /** @type {unknown[]} */ ...values) => {
    if (!holds) error("Assertion failed", ...values);
  };
  return { log, info: log, debug: log, dir: log, table: log, error, warn: error, assert };
}
