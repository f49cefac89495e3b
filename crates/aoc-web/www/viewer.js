// Which input the pictures show, and whether they may give its answers away.

import { byId, html, set, show } from "./dom.js";
import { ask } from "./engine.js";
import { attempt } from "./faults.js";

/** @import { Details, Replies } from "./replies.js" */

/**
 * The small input that is shown in place of the one in the box.
 * @type {string | undefined}
 */
let small;
/** The parts whose answers the user has not agreed to see. */
let secrets = new Set([1, 2]);

/** @param {string} [text] Left out, the input in the box. */
export function setShown(text) {
  small = text;
  byId("shown").hidden = text === undefined;
}

/** @param {boolean} isOwn Whether the new input is the user's own, and so has secrets. */
export function keepSecrets(isOwn) {
  secrets = new Set(isOwn ? [1, 2] : []);
}

/**
 * @template {keyof Replies} K
 * @param {K} what
 * @param {Details} details
 */
export function askOfShown(what, details = {}) {
  return ask(what, details, small);
}

/**
 * Does `work`, but first asks in `box` if that would give an answer away.
 * @param {HTMLElement} box
 * @param {number} part
 * @param {() => Promise<unknown>} work
 */
export function unlessSpoiling(box, part, work) {
  if (small !== undefined || !secrets.has(part)) return attempt(box, work);
  const agree = html("button", "Show it anyway");
  agree.onclick = () => {
    secrets.delete(part);
    box.replaceChildren();
    attempt(box, work);
  };
  const warning = html("p", `That gives away the answer to part ${part} of your input.`);
  show(box, set(html("div", warning, agree), { class: "card" }));
  agree.focus();
}
