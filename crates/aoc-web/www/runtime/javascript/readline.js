// Node's `readline`, for an input that is no terminal. No library has it.

import EventEmitter from "events";
import { strictly } from "./errors.js";

class Interface extends EventEmitter {
  /** @type {((line: string) => void) | undefined} */
  reply = undefined;
  closed = false;

  /** @param {any} options */
  constructor(options) {
    super();
    this.output = options.output;
    const input = options.input ?? options;
    let text = "";
    input.on("data", (/** @type {unknown} */ chunk) => {
      text += chunk;
    });
    input.on("end", () => {
      for (const line of text.match(/[^\r\n]*(\r\n?|\n)|[^\r\n]+/g) ?? [])
        this.pass(line.replace(/[\r\n]/g, ""));
      this.close();
    });
  }

  /** @param {string} line */
  pass(line) {
    const { reply } = this;
    this.reply = undefined;
    if (reply) reply(line);
    else this.emit("line", line);
  }

  /**
   * @param {string} text
   * @param {(line: string) => void} [reply] Without one, the line is promised.
   */
  question(text, reply) {
    this.output?.write(text);
    return new Promise((resolve) => {
      this.reply = reply ?? resolve;
    });
  }

  prompt() {
    this.output?.write("> ");
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator]() {
    /** @type {string[]} */
    const lines = [];
    this.on("line", (/** @type {string} */ line) => lines.push(line));
    if (!this.closed) await new Promise((resolve) => this.once("close", resolve));
    yield* lines;
  }
}

export const readline = {
  createInterface: (/** @type {unknown} */ options) =>
    strictly("Interface", new Interface(options)),
};
