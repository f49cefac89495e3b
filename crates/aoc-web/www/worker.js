// Runs the libraries away from the page, so that it never freezes.

import init, { ask } from "./aoc_web.js";

const ready = init();

/** @param {MessageEvent<object>} message */
self.onmessage = async ({ data: request }) => {
  try {
    await ready;
    // Half of a surrogate pair is no text to Rust.
    const json = JSON.stringify(request, (_, value) =>
      typeof value === "string" ? value.toWellFormed() : value,
    );
    postMessage(JSON.parse(ask(json)));
  } catch {
    postMessage(null);
  }
};
