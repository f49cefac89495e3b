// Gives this worker Node's globals in place of a browser's.

/** Those of a worker that Node has too. All others that start with a small letter are removed. */
const SHARED = /^(atob|btoa|constructor|crypto|performance|queueMicrotask|structuredClone)$/;

/**
 * @param {object} globals
 * @returns {() => Promise<void>} Waits until no timer is left, which is when Node ends.
 */
export function installGlobals(globals) {
  const { timers, allDone } = watchTimers();
  const kept = { crypto, performance };
  // A solver may take any of them for a variable of its own, as `location`. The language's own are not enumerable.
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.keys(owner)) {
      if (!SHARED.test(name)) Reflect.deleteProperty(owner, name);
    }
  }
  for (const [name, value] of Object.entries({
    ...kept,
    ...timers,
    ...globals,
    global: globalThis,
  })) {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
  return allDone;
}

function watchTimers() {
  const { setTimeout, setInterval, clearTimeout } = globalThis;
  /** @type {Set<number>} */
  const pending = new Set();

  /** @type {(start: Function) => (action: Function, delay?: number, ...values: unknown[]) => object} */
  const watching =
    (start) =>
    (action, delay, ...values) => {
      const id = start(() => {
        // With only `unref` timers left, Node would have ended.
        if (pending.size === 0) return;
        if (start === setTimeout) pending.delete(id);
        action(...values);
      }, delay);
      pending.add(id);
      const timer = { valueOf: () => id, unref: () => pending.delete(id) && timer };
      return timer;
    };
  const later = watching(setTimeout);
  const cancel = (/** @type {unknown} */ timer) => {
    pending.delete(Number(timer));
    clearTimeout(Number(timer));
  };
  const timers = {
    setTimeout: later,
    setInterval: watching(setInterval),
    setImmediate: (/** @type {Function} */ action, /** @type {unknown[]} */ ...values) =>
      later(action, 0, ...values),
    clearTimeout: cancel,
    clearInterval: cancel,
    clearImmediate: cancel,
  };
  const pause = () => new Promise((resume) => setTimeout(resume));
  const allDone = async () => {
    do await pause();
    while (pending.size > 0);
    // A rejection that nobody handles is reported a moment later.
    await pause();
  };
  return { timers, allDone };
}
