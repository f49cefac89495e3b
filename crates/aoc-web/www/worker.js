// Runs the libraries away from the page, so that it never freezes.

import init, { ask } from "./aoc_web.js";
import { toJson } from "./json.js";

const ready = init();

/** @param {MessageEvent<object>} message */
self.onmessage = async ({ data: request }) => {
  try {
    await ready;
    const { value, fault } = JSON.parse(ask(toJson(request)));
    // A value comes under the name of its request.
    postMessage(fault ? { fault } : { value: Object.values(value)[0] });
  } catch {
    postMessage(null);
  }
};
