// Questions to the worker. A question that is cancelled is never answered, so whatever waits for it
// simply stops, and a late result cannot land on a newer input.

import { byId } from "./dom.js";

/** @import { Details, Fault, Replies } from "./replies.js" */

/** Work that is quicker than this shows no sign of it. */
const PATIENCE_MS = 200;
/** @type {Fault} */
const BROKEN = {
  cause: "the solver ran out of memory, or could not be loaded",
  help: "try a smaller input, or the command line",
  place: null,
};

export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.cause);
    this.fault = fault;
  }
}

/** @type {{resolve: (reply: never) => void, reject: (error: Refusal) => void}[]} */
let waiting = [];
let current = { text: "", pick: 0 };
let timer = 0;
/** @type {Worker | undefined} */
let worker = start();

function start() {
  const fresh = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const fail = () => {
    const failed = waiting;
    cancel();
    worker?.terminate();
    worker = undefined;
    for (const { reject } of failed) reject(new Refusal(BROKEN));
  };
  fresh.onerror = fail;
  fresh.onmessage = ({ data }) => {
    if (fresh !== worker) return;
    if (!data) return fail();
    const asker = waiting.shift();
    showWork();
    if (data.error) asker?.reject(new Refusal(data.error));
    else asker?.resolve(/** @type {never} */ (data));
  };
  return fresh;
}

function showWork() {
  clearTimeout(timer);
  if (waiting.length === 0) byId("busy").hidden = true;
  else timer = setTimeout(() => byId("busy").removeAttribute("hidden"), PATIENCE_MS);
}

/** Drops every open question. A busy worker can only be stopped by ending it. */
export function cancel() {
  if (waiting.length > 0) {
    worker?.terminate();
    worker = undefined;
  }
  waiting = [];
  showWork();
}

/**
 * Makes later questions about input number `pick` of `text`.
 * @param {string} text
 * @param {number} pick
 */
export function setInput(text, pick) {
  cancel();
  current = { text, pick };
}

/**
 * @template {keyof Replies} K
 * @param {K} what
 * @param {Details} details
 * @param {string} [other] An input to ask about in place of the current one.
 * @returns {Promise<Replies[K]>}
 */
export function ask(what, details = {}, other = undefined) {
  return new Promise((resolve, reject) => {
    worker ??= start();
    waiting.push({ resolve, reject });
    showWork();
    worker.postMessage({
      request: { do: what, pick: other ? 0 : current.pick, ...details },
      input: other ?? current.text,
    });
  });
}
