// Showing why something was refused, and where.

import { html, set, show } from "./dom.js";
import { Refusal } from "./engine.js";

/** @param {string} text */
export function sentence(text) {
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

/**
 * Runs `work`, and shows a refusal in `box`.
 * @param {HTMLElement} box
 * @param {() => Promise<unknown>} work
 * @param {(line: number, column: number) => Node} [link] Makes a link to a place in the input.
 */
export async function attempt(box, work, link) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { cause, help, place } = error.fault;
    const message = html("div", html("strong", sentence(cause)), html("p", sentence(help)));
    if (place) {
      const [before, fault, after] = place.excerpt;
      message.append(html("pre", before, html("mark", fault || " "), after));
      if (link) message.append(link(place.line, place.column));
    }
    show(box, set(message, { class: "card wrong", role: "alert" }));
  }
}
