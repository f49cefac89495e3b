// New inputs and attempts.

/** @import { Attempt, Input } from "./model.js" */
/** @import { Part, Source } from "./replies.js" */

/** After this many right replies, more inputs of their sort are unlikely to bring a failure. */
export const ENOUGH_REPLIES = 5;

let newestTime = 0;

/**
 * @param {string} text
 * @param {boolean} isOwn
 * @returns {Input}
 */
export function newInput(text, isOwn) {
  newestTime = Math.max(Date.now(), newestTime + 1);
  // The random part keeps two tabs apart.
  const id = `${newestTime}-${Math.random().toString(36).slice(2)}`;
  return { id, text, isOwn, pick: null, asIs: false, attempts: [] };
}

/**
 * @param {number} pick
 * @param {Part} part
 * @param {string} answer
 * @returns {Attempt}
 */
export function newAttempt(pick, part, answer) {
  return { pick, part, answer, isMeant: false, replies: [], allowance: ENOUGH_REPLIES };
}

/**
 * Whether `input` belongs on the user's list.
 * @param {Input} input
 */
export function isWorthKeeping({ text, isOwn, attempts }) {
  return attempts.length > 0 || (isOwn && /\S/.test(text));
}

/**
 * @param {Input} input
 * @returns {Source}
 */
export function sourceOf({ text, pick, asIs }) {
  return { text, pick: pick ?? 0, asIs };
}

/**
 * The attempts at the chosen maze or passcode. The one on the screen comes last.
 * @param {Input} input
 */
export function attemptsAt(input) {
  return input.attempts.filter((attempt) => attempt.pick === (input.pick ?? 0));
}
