// Runs the judge away from the page. The page does its tasks, and answers its questions.

import init, { judge } from "./aoc_web.js";
import { toJson } from "./json.js";

/** @import { Submission } from "./replies.js" */

const ready = init();

/** @param {MessageEvent<Submission>} message */
self.onmessage = async ({ data: submission, ports: [page] }) => {
  const request = (/** @type {object} */ message) =>
    new Promise((resolve) => {
      page.onmessage = ({ data }) => resolve(data);
      page.postMessage(message);
    });
  const host = {
    async run(/** @type {string} */ task) {
      const outcome = await request({ task: JSON.parse(task) });
      return outcome && toJson(outcome);
    },
    update: (/** @type {string} */ round) => page.postMessage({ round: JSON.parse(round) }),
    ask: (/** @type {string} */ question) => request({ question: JSON.parse(question) }),
  };
  try {
    await ready;
    host.update(await judge(toJson(submission), host));
  } catch (error) {
    reportError(error);
  }
};
