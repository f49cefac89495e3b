// A worker in the sandbox. It runs tasks in one language, and reports what they do.

/** @import { Task } from "../replies.js" */
/** @import { Downloads, Report, Witness } from "./messages.js" */

/** Where a project's top lies among a worker's files. Some solvers reach a few folders above their own. */
export const TOP = "/solver/2019/day";
/** A solver that hangs cannot be asked for what it has printed, so this many prints go out at once. */
const PROMPT_PRINTS = 20_000;
const BATCH_LENGTH = 1 << 16;

/** @param {(downloads: Downloads) => Promise<(task: Task, witness: Witness) => void>} load */
export function serve(load) {
  self.onmessage = async ({ data: downloads, ports: [port] }) => {
    const send = (/** @type {Report} */ report) => port.postMessage(report);
    try {
      const run = await load(downloads);
      port.onmessage = ({ data: task }) => run(task, witnessOf(task, send));
      send({ kind: "ready" });
    } catch (error) {
      send({ kind: "broken", reason: `${error}` });
    }
  };
}

/**
 * @param {Task} task
 * @param {(report: Report) => void} send
 * @returns {Witness}
 */
function witnessOf(task, send) {
  const unsent = { stdout: "", stderr: "" };
  const lengths = { stdout: 0, stderr: 0 };
  let prints = 0;
  let hasEnded = false;

  const flush = () => {
    for (const stream of /** @type {const} */ (["stdout", "stderr"])) {
      if (unsent[stream]) send({ kind: "printed", stream, text: unsent[stream] });
      unsent[stream] = "";
    }
  };
  /** @type {Witness["end"]} */
  const end = (ending) => {
    if (hasEnded) return;
    flush();
    hasEnded = true;
    send({ kind: "ended", ending });
  };
  return {
    print(stream, text) {
      lengths[stream] += text.length;
      if (lengths[stream] > task.outputLimit) end({ end: "flooded", frame: null, isSpent: true });
      if (hasEnded) return;
      unsent[stream] += text;
      prints += 1;
      if (prints <= PROMPT_PRINTS || unsent[stream].length > BATCH_LENGTH) flush();
    },
    readStdin: () => send({ kind: "read-stdin" }),
    open: (name) => send({ kind: "opened", name }),
    miss: (name) => send({ kind: "missed", name }),
    hash: (hashed) => send({ kind: "hashed", hashed }),
    end,
  };
}
