// Node's `process`. The libraries use it too, as soon as they are loaded.

import EventEmitter from "events";

const nanoseconds = () => BigInt(Math.round(performance.now() * 1e6));

/** @param {number[]} since */
function hrtime([seconds, nanos] = [0, 0]) {
  const passed = Number(nanoseconds()) - seconds * 1e9 - nanos;
  return [Math.floor(passed / 1e9), passed % 1e9];
}

/** @type {any} Each run adds its own arguments and streams. */
export const process = Object.assign(new EventEmitter(), {
  env: {},
  exitCode: undefined,
  platform: "linux",
  versions: {},
  cwd: () => "/",
  emitWarning() {},
  hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
  nextTick: (/** @type {Function} */ action, /** @type {unknown[]} */ ...values) =>
    queueMicrotask(() => action(...values)),
});

export const { env, nextTick } = process;
