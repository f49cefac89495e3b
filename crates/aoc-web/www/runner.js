// Runs a solver in the sandbox, one task at a time, and ends it at its limits.

import { html, set } from "./dom.js";
import { downloadAll, neededFor } from "./downloads.js";

/** @import { Listed } from "./downloads.js" */
/** @import { Runtime } from "./model.js" */
/** @import { End, Hashed, Outcome, Task } from "./replies.js" */
/** @import { Ending, Report } from "./runtime/messages.js" */
/** @typedef {{id: number, port: MessagePort}} ReadyWorker A worker in the sandbox that is ready for a task. */

/** A solver stops by itself at the limit, and says where it is, unless it is in one long call. */
const GRACE_MS = { python: 700, javascript: 150 };
const PING_MS = 250;
/** A sandbox that misses this many has crashed, which only a lack of memory makes it do. */
const MAX_MISSED_PINGS = 8;

export class Runner {
  /** @type {Promise<HTMLIFrameElement> | undefined} */
  #frame;
  /** @type {{files: string, worker: Promise<ReadyWorker>} | undefined} The one for the next task. */
  #next;
  #workerCount = 0;

  /** @param {(share: number | null) => void} onLoading Is told how much of Python has come, and `null` at the end. */
  constructor(onLoading) {
    this.onLoading = onLoading;
  }

  /**
   * @param {Runtime} runtime
   * @param {Task} task
   * @param {AbortSignal} signal After this, it never settles.
   * @returns {Promise<Outcome>}
   */
  async run(runtime, task, signal) {
    const needed = await neededFor(runtime, task.files);
    const files = JSON.stringify(needed);
    if (signal.aborted) return new Promise(() => {});
    if (this.#next?.files !== files) {
      this.#next?.worker.then(({ id }) => this.#tell({ end: id })).catch(() => {});
      this.#next = { files, worker: this.#startWorker(runtime, needed) };
    }
    const worker = await this.#next.worker;
    if (signal.aborted) return new Promise(() => {});
    // Each run of JavaScript spends its worker, so the next one gets ready in the meantime.
    if (runtime === "javascript")
      this.#next = { files, worker: this.#startWorker(runtime, needed) };

    const { outcome, isSpent } = await this.#watch(worker, task, GRACE_MS[runtime], signal);
    if (isSpent) {
      this.#tell({ end: worker.id });
      if (runtime === "python") this.#next = undefined;
    }
    return outcome;
  }

  /** Ends all that runs. The next task gets a new sandbox. */
  reset() {
    this.#frame?.then((frame) => frame.remove()).catch(() => {});
    this.#frame = undefined;
    this.#next = undefined;
  }

  /**
   * @param {ReadyWorker} worker
   * @param {Task} task
   * @param {number} graceMs
   * @param {AbortSignal} signal
   * @returns {Promise<{outcome: Outcome, isSpent: boolean}>}
   */
  #watch({ port }, task, graceMs, signal) {
    return new Promise((resolve) => {
      const printed = { stdout: "", stderr: "" };
      /** @type {Record<"opened" | "missed", Set<string>>} */
      const files = { opened: new Set(), missed: new Set() };
      let hasReadStdin = false;
      /** @type {Hashed[]} */
      const hashed = [];
      const started = performance.now();

      const leave = () => {
        clearTimeout(timer);
        stopPinging();
        port.onmessage = null;
        signal.removeEventListener("abort", leave);
      };
      const finish = (/** @type {Ending} */ { end, frame, isSpent }) => {
        leave();
        const elapsedMs = performance.now() - started;
        const [stdout, stderr] = [printed.stdout, printed.stderr].map(plainText);
        const [opened, missed] = [[...files.opened], [...files.missed]];
        resolve({
          outcome: { stdout, stderr, elapsedMs, hasReadStdin, opened, missed, hashed, frame, end },
          isSpent,
        });
      };
      const giveUp = (/** @type {End} */ end) => finish({ end, frame: null, isSpent: true });
      const timer = setTimeout(() => giveUp("timed-out"), task.limitMs + graceMs);
      const stopPinging = this.#ping(() => {
        this.reset();
        giveUp("out-of-memory");
      });
      signal.addEventListener("abort", leave);
      port.onmessage = (/** @type {MessageEvent<Report>} */ { data: report }) => {
        if (report.kind === "printed") printed[report.stream] += report.text;
        if (report.kind === "read-stdin") hasReadStdin = true;
        if (report.kind === "opened" || report.kind === "missed")
          files[report.kind].add(report.name);
        if (report.kind === "hashed") hashed.push(report.hashed);
        if (report.kind === "ended") finish(report.ending);
      };
      port.postMessage(task);
    });
  }

  /**
   * @param {() => void} onSilence
   * @returns {() => void} Stops it.
   */
  #ping(onSilence) {
    let missed = 0;
    const timer = setInterval(() => {
      missed += 1;
      if (missed > MAX_MISSED_PINGS) return onSilence();
      this.#ask({ ping: true }).onmessage = () => {
        missed = 0;
      };
    }, PING_MS);
    return () => clearInterval(timer);
  }

  /**
   * @param {Runtime} runtime
   * @param {Listed[]} needed
   * @returns {Promise<ReadyWorker>}
   */
  async #startWorker(runtime, needed) {
    this.#frame ??= openSandbox();
    const onLoading = runtime === "python" ? this.onLoading : () => {};
    onLoading(0);
    const [downloads] = await Promise.all([downloadAll(runtime, needed, onLoading), this.#frame]);
    onLoading(1);

    const id = ++this.#workerCount;
    const port = this.#ask({ start: id, runtime, downloads });
    /** @type {Report} */
    const report = await new Promise((resolve) => {
      port.onmessage = ({ data }) => resolve(data);
    });
    onLoading(null);
    if (report.kind === "broken") throw new Error(report.reason);
    return { id, port };
  }

  /**
   * @param {object} message
   * @returns {MessagePort} Where the replies come.
   */
  #ask(message) {
    const { port1, port2 } = new MessageChannel();
    this.#tell(message, [port2]);
    return port1;
  }

  /**
   * @param {object} message
   * @param {MessagePort[]} ports
   */
  async #tell(message, ports = []) {
    (await this.#frame)?.contentWindow?.postMessage(message, "*", ports);
  }
}

async function openSandbox() {
  const frame = /** @type {HTMLIFrameElement} */ (html("iframe"));
  set(frame, { src: "sandbox.html", sandbox: "allow-scripts", hidden: "" });
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  return frame;
}

/** @param {string} printed It loses its colour codes. */
function plainText(printed) {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one
  return printed.replace(/\x1b\[[\d;?]*[A-Za-z]/g, "");
}
