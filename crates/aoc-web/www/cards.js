// The messages that several parts of the page show.

import { button, byId, html, prose, set } from "./dom.js";
import { allAnswered, canRetry, retry } from "./engine.js";
import { player } from "./player.js";
import { changeView } from "./state.js";

/** @import { Failure, Fault, Mistake, Passage } from "./replies.js" */

/**
 * @param {"plain" | "right" | "wrong"} tone
 * @param {string} headline
 * @param {(Node | string)[]} body
 */
export function card(tone, headline, ...body) {
  return set(html("div", html("strong", ...prose(headline)), ...body), { class: `card ${tone}` });
}

/** @param {string} text */
export function paragraph(text) {
  return html("p", ...prose(text));
}

/** @param {Passage} passage A paragraph, and below it any lines of a solver's. */
export function quoting({ text, quote }) {
  const quoted = set(html("pre", quote.join("\n")), { class: "grid" });
  return quote.length > 0 ? [paragraph(text), quoted] : [paragraph(text)];
}

/**
 * @param {string} lead
 * @param {string} command
 */
export function commandBlock(lead, command) {
  const link = set(html("a", "How to get it"), { href: "#install" });
  link.onclick = () => set(byId("install"), { open: "" });
  return [paragraph(lead), html("pre", command), html("p", link)];
}

/**
 * @param {Failure} failure
 * @param {"round" | "replies"} origin What found it.
 */
export function failureCard({ heading, summary, remarks }, origin) {
  const see = button("See it solved", async () => {
    changeView({ drawn: origin, request: null });
    await allAnswered();
    player.replay();
    byId("shown").scrollIntoView();
    byId("shown").focus({ preventScroll: true });
  });
  return card(
    "wrong",
    `${heading} ${summary}`,
    ...remarks.flatMap(quoting),
    html("p", set(see, { class: "link" })),
  );
}

/** @param {string} text */
export function sentence(text) {
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Node[]} buttons */
export function choices(...buttons) {
  return set(html("div", ...buttons), { class: "row" });
}

/** @param {Mistake[]} mistakes */
export function mistakeList(mistakes) {
  const item = (/** @type {Mistake} */ { name, advice }) =>
    html("li", html("code", name), ": ", ...prose(advice));
  return html("ul", ...mistakes.map(item));
}

/**
 * Why something was refused, and where.
 * @param {Fault} fault
 * @param {() => void} again Repeats what was cancelled or broke off.
 */
export function faultCard(fault, again = retry) {
  const message = card("wrong", sentence(fault.cause), paragraph(sentence(fault.help)));
  if (fault.place) {
    const [before, at, after] = fault.place.excerpt;
    // A phone shows some thirty characters, and the fault must be among them.
    const nearBefore = [...before].slice(-16).join("");
    message.append(html("pre", nearBefore, html("mark", at || " "), after));
  }
  if (canRetry(fault)) message.append(button("Try again", again));
  return set(message, { role: "alert" });
}
