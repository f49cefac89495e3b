// Questions to the worker, one at a time, and their remembered replies.
//
// Drawing never waits. It looks a reply up, and the page is drawn again when a missing one comes.
// A reply belongs to its whole question, so a late one cannot land on a newer input.

import { byId } from "./dom.js";
import { refusal } from "./faults.js";

/** @import { Fault, Reply, Requests, Values } from "./replies.js" */
/**
 * @typedef {object} Question
 * @property {object} request
 * @property {Reply<unknown>} [reply]
 * @property {boolean} isWanted Whether the last drawing looked it up.
 * @property {((reply: never) => void)[]} waiters
 */

/** Work that is quicker than this shows no sign of it. */
const NOTICEABLE_MS = 200;
const MAX_REMEMBERED = 30;
const CANCELLED = refusal("that was cancelled", "nothing is lost");
const BROKEN = refusal(
  "the solver ran out of memory, or could not be loaded",
  "try a smaller input, or the command line",
);

/** @type {Question[]} */
let questions = [];
/** @type {Question | undefined} */
let running;
/** @type {Worker | undefined} */
let worker;
let timer = 0;
let redraw = () => {};

/**
 * Makes `drawPage` run again whenever a reply comes.
 * @param {() => void} drawPage
 * @returns {() => void} What to call in its place.
 */
export function drawnWithReplies(drawPage) {
  redraw = () => {
    for (const question of questions) question.isWanted = false;
    drawPage();
    forgetUnwanted();
    runNext();
  };
  return redraw;
}

/**
 * The reply, if it has come. If not, it is asked for.
 * @template {keyof Requests} K
 * @param {K} what
 * @param {Requests[K]} details
 */
export function lookUp(what, details) {
  const question = questionFor({ [what]: details });
  question.isWanted = true;
  return /** @type {Reply<Values[K]> | undefined} */ (question.reply);
}

/**
 * Asks on behalf of something that the user did.
 * @template {keyof Requests} K
 * @param {K} what
 * @param {Requests[K]} details
 * @returns {Promise<Reply<Values[K]>>}
 */
export function ask(what, details) {
  const question = questionFor({ [what]: details });
  if (canRetry(question.reply?.fault)) question.reply = undefined;
  return new Promise((resolve) => {
    if (question.reply) resolve(/** @type {never} */ (question.reply));
    else question.waiters.push(resolve);
    runNext();
  });
}

/** Waits until the page is drawn in full. */
export async function allAnswered() {
  while (running) {
    const { waiters } = running;
    await new Promise((resolve) => waiters.push(resolve));
  }
}

/** @param {Fault | undefined} fault */
export function canRetry(fault) {
  return fault === CANCELLED || fault === BROKEN;
}

export function retry() {
  questions = questions.filter((question) => !canRetry(question.reply?.fault));
  redraw();
}

/** Gives up on every open question. */
export function cancel() {
  stopWorker();
  for (const question of questions) if (!question.reply) settle(question, { fault: CANCELLED });
  redraw();
}

/** @param {object} request */
function questionFor(request) {
  const known = questions.find((question) => isEqual(question.request, request));
  /** @type {Question} */
  const question = known ?? { request, isWanted: false, waiters: [] };
  if (!known) questions.push(question);
  return question;
}

/**
 * @param {unknown} one
 * @param {unknown} other
 * @returns {boolean}
 */
function isEqual(one, other) {
  if (!(one instanceof Object && other instanceof Object)) return one === other;
  const entries = Object.entries(one);
  return (
    entries.length === Object.keys(other).length &&
    entries.every(([key, value]) => isEqual(value, Reflect.get(other, key)))
  );
}

function forgetUnwanted() {
  const isNeeded = (/** @type {Question} */ question) =>
    question.isWanted || question.waiters.length > 0;
  const isSlow = !byId("busy").hidden;
  if (running && isSlow && !isNeeded(running)) stopWorker();
  const firstRemembered = questions.length - MAX_REMEMBERED;
  questions = questions.filter(
    (question, index) =>
      isNeeded(question) || question === running || (question.reply && index >= firstRemembered),
  );
}

function runNext() {
  if (running) return;
  running = questions.find((question) => !question.reply);
  clearTimeout(timer);
  byId("busy").hidden = true;
  document.body.setAttribute("aria-busy", `${running !== undefined}`);
  if (!running) return;
  timer = setTimeout(showWork, NOTICEABLE_MS);
  worker ??= startWorker();
  worker.postMessage(running.request);
}

function showWork() {
  byId("busy").hidden = false;
  redraw();
}

function startWorker() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const finish = (/** @type {Reply<unknown> | null} */ reply) => {
    if (started !== worker) return;
    if (running) settle(running, reply ?? { fault: BROKEN });
    running = undefined;
    if (!reply) stopWorker();
    redraw();
  };
  started.onmessage = ({ data }) => finish(data);
  started.onerror = () => finish(null);
  return started;
}

/** A busy worker can only be stopped by ending it. */
function stopWorker() {
  worker?.terminate();
  worker = undefined;
  running = undefined;
}

/**
 * @param {Question} question
 * @param {Reply<unknown>} reply
 */
function settle(question, reply) {
  question.reply = reply;
  for (const waiter of question.waiters.splice(0)) waiter(/** @type {never} */ (reply));
}
