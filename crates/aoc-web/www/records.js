// New inputs, attempts and solvers.

/** @import { Attempt, Input, Solver } from "./model.js" */
/** @import { Part, SolverFile, Source } from "./replies.js" */

let newestTime = 0;

function newId() {
  newestTime = Math.max(Date.now(), newestTime + 1);
  // The random part keeps two tabs apart.
  return `${newestTime}-${Math.random().toString(36).slice(2)}`;
}

/**
 * @param {SolverFile[]} files
 * @returns {Solver}
 */
export function newSolver(files = [{ name: "", text: "" }]) {
  return { id: newId(), files, language: null, puzzle: null, failure: null };
}

/**
 * @param {string} text
 * @param {boolean} isOwn
 * @returns {Input}
 */
export function newInput(text, isOwn) {
  return { id: newId(), text, isOwn, pick: null, asIs: false, attempts: [] };
}

/**
 * @param {number} pick
 * @param {Part} part
 * @param {string} answer
 * @returns {Attempt}
 */
export function newAttempt(pick, part, answer) {
  return { pick, part, answer, isMeant: false, replies: [] };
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
