// The page's own refusals, in the same shape as those of the libraries.

/** @import { Fault } from "./replies.js" */

/**
 * @param {string} cause
 * @param {string} help
 * @returns {Fault}
 */
export function refusal(cause, help) {
  return { cause, help, place: null, isLostLine: false };
}
