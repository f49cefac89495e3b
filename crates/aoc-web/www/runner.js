// Runs a solver in the sandbox, one task at a time, and ends it at its limits.

import { html, set } from "./dom.js";
import { pythonFiles, runtimeModules } from "./downloads.js";

/** @import { Runtime } from "./model.js" */
/** @import { End, Frame, Outcome, Task } from "./replies.js" */
/** @import { Report } from "./runtime/messages.js" */
/** @typedef {{id: number, port: MessagePort}} ReadyWorker A worker in the sandbox that is ready for a task. */

/** Python stops by itself at the limit, unless it is in one long call. To end it costs a new start. */
const PYTHON_GRACE_MS = 700;
const PING_MS = 250;
/** A sandbox that misses this many has crashed, which only a lack of memory makes it do. */
const MAX_MISSED_PINGS = 8;

export class Runner {
  /** @type {Promise<HTMLIFrameElement> | undefined} */
  #frame;
  /** @type {Partial<Record<Runtime, Promise<ReadyWorker>>>} */
  #workers = {};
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
    this.#workers[runtime] ??= this.#startWorker(runtime);
    const worker = await this.#workers[runtime];
    if (signal.aborted) return new Promise(() => {});
    // The next one gets ready in the meantime.
    if (runtime === "javascript") this.#workers.javascript = this.#startWorker(runtime);

    const grace = runtime === "python" ? PYTHON_GRACE_MS : 0;
    const { outcome, isSpent } = await this.#watch(worker, task, grace, signal);
    if (isSpent) {
      this.#tell({ end: worker.id });
      if (runtime === "python") delete this.#workers.python;
    }
    return outcome;
  }

  /** Ends all that runs. The next task gets a new sandbox. */
  reset() {
    this.#frame?.then((frame) => frame.remove()).catch(() => {});
    this.#frame = undefined;
    this.#workers = {};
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
      /** @type {Frame | null} */
      let frame = null;
      const started = performance.now();

      const leave = () => {
        clearTimeout(timer);
        stopPinging();
        port.onmessage = null;
        signal.removeEventListener("abort", leave);
      };
      const finish = (/** @type {End} */ end, /** @type {boolean} */ isSpent) => {
        leave();
        const elapsedMs = performance.now() - started;
        const [stdout, stderr] = [printed.stdout, printed.stderr].map(plainText);
        const [opened, missed] = [[...files.opened], [...files.missed]];
        resolve({
          outcome: { stdout, stderr, elapsedMs, hasReadStdin, opened, missed, frame, end },
          isSpent,
        });
      };
      const timer = setTimeout(() => finish("timed-out", true), task.limitMs + graceMs);
      const stopPinging = this.#ping(() => {
        this.reset();
        finish("out-of-memory", true);
      });
      signal.addEventListener("abort", leave);
      port.onmessage = (/** @type {MessageEvent<Report>} */ { data: report }) => {
        if (report.kind === "printed") printed[report.stream] += report.text;
        if (report.kind === "read-stdin") hasReadStdin = true;
        if (report.kind === "opened" || report.kind === "missed")
          files[report.kind].add(report.name);
        if (report.kind === "stopped") frame = report.frame;
        if (report.kind === "ended") finish(report.end, report.isSpent);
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
   * @returns {Promise<ReadyWorker>}
   */
  async #startWorker(runtime) {
    this.#frame ??= openSandbox();
    const isPython = runtime === "python";
    if (isPython) this.onLoading(0);
    const [python] = await Promise.all([
      isPython ? pythonFiles(this.onLoading) : undefined,
      this.#frame,
    ]);
    if (isPython) this.onLoading(1);

    const id = ++this.#workerCount;
    const port = this.#ask({ start: id, python });
    /** @type {Report} */
    const report = await new Promise((resolve) => {
      port.onmessage = ({ data }) => resolve(data);
    });
    if (isPython) this.onLoading(null);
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
  const modules = await runtimeModules();
  const frame = /** @type {HTMLIFrameElement} */ (html("iframe"));
  set(frame, { src: "sandbox.html", sandbox: "allow-scripts", hidden: "" });
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  frame.contentWindow?.postMessage({ modules }, "*");
  return frame;
}

/** @param {string} printed It loses its colour codes. */
function plainText(printed) {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one
  return printed.replace(/\x1b\[[\d;?]*[A-Za-z]/g, "");
}
