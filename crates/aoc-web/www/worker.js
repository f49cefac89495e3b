// Runs the libraries away from the page, so that it never freezes.

import init, { ask } from "./aoc_web.js";

const ready = init();

/** @param {MessageEvent<{request: object, input: string}>} message */
self.onmessage = async ({ data: { request, input } }) => {
  try {
    await ready;
    postMessage(JSON.parse(ask(JSON.stringify(request), input)));
  } catch {
    postMessage(null);
  }
};
