// What solvers use of Node's own modules.

import { Buffer, crypto, Lack, md5Package } from "./bytes.js";
import { format, inspect } from "./printing.js";

/** @import { Task } from "../replies.js" */
/** @import { Witness } from "./messages.js" */
/** @typedef {(...values: any[]) => unknown} Callback */
/** @typedef {string | {encoding?: string} | undefined} ReadOptions */

export const HOME = "/solver/2019/day";

/** @param {string[]} pieces */
function join(...pieces) {
  const whole = pieces.filter((piece) => piece !== "").join("/");
  /** @type {string[]} */
  const names = [];
  for (const name of whole.split("/")) {
    if (name === ".." && names.length > 0) names.pop();
    else if (name !== "." && name !== "") names.push(name);
  }
  return (whole.startsWith("/") ? "/" : "") + names.join("/");
}

export const path = {
  sep: "/",
  join,
  normalize: join,
  resolve: (/** @type {string[]} */ ...pieces) =>
    pieces.reduce(
      (above, piece) => (piece.startsWith("/") ? join(piece) : join(above, piece)),
      HOME,
    ),
  dirname: (/** @type {string} */ file) => file.replace(/\/?[^/]*$/, "") || ".",
  basename: (/** @type {string} */ file, ending = "") =>
    file.replace(/.*\//, "").replace(ending, ""),
  extname: (/** @type {string} */ file) => file.match(/\.[^./]*$/)?.[0] ?? "",
  parse: (/** @type {string} */ file) => {
    const ext = path.extname(file);
    return {
      dir: path.dirname(file),
      base: path.basename(file),
      name: path.basename(file, ext),
      ext,
    };
  },
};

/** Gives its items to its listeners soon after the first is added, or to a `for await`. */
class Stream {
  /** @type {[string, Callback][]} */
  listeners = [];
  /** @type {unknown[] | undefined} */
  unread;

  /**
   * @param {string} event The one for each item.
   * @param {() => unknown[]} load
   */
  constructor(event, load) {
    this.event = event;
    this.load = load;
  }

  read() {
    this.unread ??= this.load();
    return this.unread.shift() ?? null;
  }

  /**
   * @param {string} event
   * @param {Callback} listener
   */
  on(event, listener) {
    if (this.listeners.length === 0) setTimeout(() => this.flow());
    this.listeners.push([event, listener]);
    return this;
  }

  flow() {
    const emit = (/** @type {string} */ name, /** @type {unknown[]} */ ...values) => {
      for (const [event, listener] of this.listeners) if (event === name) listener(...values);
    };
    emit("readable");
    for (let item = this.read(); item !== null; item = this.read()) emit(this.event, item);
    emit("end");
    emit("close");
  }

  async *[Symbol.asyncIterator]() {
    for (let item = this.read(); item !== null; item = this.read()) yield item;
  }

  once = this.on;
  question = (/** @type {string} */ _, /** @type {Callback} */ reply) => reply(this.read());
  setEncoding = () => this;
  resume = () => this;
  close = () => this;
}

/**
 * A file is one that the solver wrote, the added one, or one of its own with the same name.
 * @param {Task} task
 * @param {Witness} witness
 */
function fileSystem(task, witness) {
  /** @type {Map<string, string>} */
  const written = new Map();
  const find = (/** @type {unknown} */ file) => {
    if (file === 0 || file === "/dev/stdin") {
      witness.readStdin();
      return task.stdin;
    }
    if (written.has(`${file}`)) return written.get(`${file}`);
    const name = `${file}`.replace(/^file:\/\//, "").replace(`${HOME}/`, "");
    const own = task.files.find((own) => own.name === path.basename(name));
    const found = task.added?.name === name ? task.added : own;
    if (found) witness.open(found.name);
    else witness.miss(name);
    return found?.text;
  };
  const textOf = (/** @type {unknown} */ file) => {
    const text = find(file);
    if (text !== undefined) return text;
    throw Object.assign(new Lack(`the file \`${file}\``), { code: "ENOENT" });
  };
  const readFileSync = (/** @type {unknown} */ file, /** @type {ReadOptions} */ options) => {
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? textOf(file) : Buffer.from(textOf(file));
  };
  const writeFileSync = (/** @type {unknown} */ file, /** @type {unknown} */ data) => {
    if (file === 1) witness.print("stdout", `${data}`);
    else written.set(`${file}`, `${data}`);
  };
  return {
    readFileSync,
    writeFileSync,
    writeSync: writeFileSync,
    appendFileSync: (/** @type {unknown} */ file, /** @type {unknown} */ data) =>
      writeFileSync(file, (written.get(`${file}`) ?? "") + data),
    existsSync: (/** @type {unknown} */ file) => find(file) !== undefined,
    createReadStream: (/** @type {unknown} */ file) => new Stream("data", () => [textOf(file)]),
    readFile(/** @type {unknown} */ file, /** @type {any[]} */ ...rest) {
      const reply = rest.pop();
      setTimeout(() => reply(null, readFileSync(file, rest[0])));
    },
    promises: {
      readFile: async (/** @type {unknown} */ file, /** @type {ReadOptions} */ options) =>
        readFileSync(file, options),
      writeFile: async (/** @type {unknown} */ file, /** @type {unknown} */ data) =>
        writeFileSync(file, data),
    },
  };
}

/** @param {Stream | {input: Stream}} options */
function createInterface(options) {
  const input = options instanceof Stream ? options : options.input;
  return new Stream("line", () => `${input.read() ?? ""}`.replace(/\r?\n$/, "").split(/\r?\n/));
}

/**
 * @param {unknown} holds
 * @param {string} [message]
 */
function assert(holds, message = "the value is falsy") {
  if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
}

/**
 * @param {unknown} actual
 * @param {unknown} expected
 */
function equal(actual, expected) {
  const [left, right] = [format(actual), format(expected)];
  assert(left === right, `${left} !== ${right}`);
}

/**
 * @param {Task} task
 * @param {Witness} witness
 * @param {Stream} stdin
 */
function processOf(task, witness, stdin) {
  const nanoseconds = () => BigInt(Math.round(performance.now() * 1e6));
  const hrtime = ([seconds, nanos] = [0, 0]) => {
    const passed = Number(nanoseconds()) - seconds * 1e9 - nanos;
    return [Math.floor(passed / 1e9), passed % 1e9];
  };
  const writerTo = (/** @type {"stdout" | "stderr"} */ stream) => ({
    write: (/** @type {unknown} */ text) => witness.print(stream, `${text}`),
    columns: 80,
    rows: 24,
  });
  return {
    argv: [
      "node",
      `${HOME}/${task.files[0].name}`,
      ...(task.argument === null ? [] : [task.argument]),
    ],
    env: {},
    platform: "linux",
    stdin: Object.assign(stdin, { fd: 0 }),
    stdout: writerTo("stdout"),
    stderr: writerTo("stderr"),
    cwd: () => HOME,
    on: () => {},
    nextTick: queueMicrotask.bind(self),
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    exit: (code = 0) =>
      witness.end(code ? { crashed: "a call of `process.exit`" } : "finished", true),
  };
}

/**
 * The modules that a solver may require, by name.
 * @param {Task} task
 * @param {Witness} witness
 * @returns {Record<string, object>}
 */
export function modulesFor(task, witness) {
  const fs = fileSystem(task, witness);
  const once = (/** @type {Stream} */ stream, /** @type {string} */ event) =>
    new Promise((resolve) => stream.on(event, resolve));
  const promisify =
    (/** @type {Callback} */ action) =>
    (/** @type {unknown[]} */ ...values) =>
      new Promise((resolve) =>
        action(...values, (/** @type {unknown} */ _, /** @type {unknown} */ value) =>
          resolve(value),
        ),
      );
  const checks = {
    ok: assert,
    equal,
    strictEqual: equal,
    deepEqual: equal,
    deepStrictEqual: equal,
  };
  return {
    assert: Object.assign(assert, checks, { strict: assert }),
    "assert/strict": assert,
    buffer: { Buffer },
    crypto,
    events: { once },
    fs,
    "fs/promises": fs.promises,
    md5: md5Package,
    os: { EOL: "\n" },
    path,
    perf_hooks: { performance },
    process: processOf(task, witness, fs.createReadStream(0)),
    readline: { createInterface },
    url: { URL, fileURLToPath: (/** @type {URL} */ url) => decodeURI(new URL(url).pathname) },
    util: { format, inspect: (/** @type {unknown} */ value) => inspect(value), promisify },
  };
}
