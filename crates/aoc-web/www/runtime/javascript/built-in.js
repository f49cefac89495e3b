// Node's own modules. Most are libraries, and the rest is what ties those to one run.

import assert from "assert";
import * as buffer from "buffer";
import events from "events";
import { format, inspect } from "node-inspect-extracted";
import path from "path";
import stream from "stream";
import util from "util";
import { consoleOf } from "./console.js";
import { cryptoOf } from "./crypto.js";
import { Lack, strictly } from "./errors.js";
import { fileSystem, pathOf } from "./files.js";
import { process } from "./process.js";
import { readline } from "./readline.js";
import * as url from "./url.js";

/** @import { Task } from "../../replies.js" */
/** @import { Stream, Witness } from "../messages.js" */

/**
 * @param {Task} task
 * @param {Witness} witness
 * @returns {Record<string, any>} By name.
 */
export function builtInModules(task, witness) {
  connectProcess(task, witness);
  const fs = fileSystem(task, witness);
  const { open } = fs.promises;
  fs.promises.open = async (/** @type {unknown[]} */ ...values) => {
    const handle = await open(...values);
    const lines = () => readline.createInterface({ input: handle.createReadStream() });
    return Object.assign(handle, { readLines: lines });
  };
  const modules = {
    assert,
    "assert/strict": assert.strict,
    buffer: { ...buffer },
    console: consoleOf(witness),
    crypto: cryptoOf(task, witness),
    events,
    fs,
    "fs/promises": fs.promises,
    os: { EOL: "\n" },
    path,
    perf_hooks: { performance },
    process,
    readline,
    "readline/promises": readline,
    stream,
    url: { ...url },
    util: { ...util, format, inspect, isDeepStrictEqual, TextDecoder, TextEncoder },
  };
  return Object.fromEntries(
    Object.entries(modules).map(([name, module]) => [name, strictly(name, module)]),
  );
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function isDeepStrictEqual(one, other) {
  try {
    assert.deepStrictEqual(one, other);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Task} task
 * @param {Witness} witness
 */
function connectProcess(task, witness) {
  const main = pathOf(task.files[0].name);
  const stdin = new stream.Readable({
    read() {
      witness.readStdin();
      // As in Node, nothing arrives before the solver's first lines have all run.
      setTimeout(() => {
        if (task.stdin) this.push(task.stdin);
        this.push(null);
      });
      this._read = () => {};
    },
  });
  const writerTo = (/** @type {Stream} */ name, /** @type {number} */ fd) => {
    const write = (
      /** @type {unknown} */ bytes,
      /** @type {unknown} */ _,
      /** @type {Function} */ done,
    ) => {
      witness.print(name, `${bytes}`);
      done();
    };
    return Object.assign(new stream.Writable({ write }), { fd });
  };
  Object.assign(process, {
    argv: ["node", main, ...(task.argument === null ? [] : [task.argument])],
    chdir() {
      throw new Lack("`process.chdir`");
    },
    cwd: () => path.dirname(main),
    openStdin: () => stdin,
    stdin: Object.assign(stdin, { fd: 0 }),
    stdout: writerTo("stdout", 1),
    stderr: writerTo("stderr", 2),
    version: "v22.0.0",
    versions: { node: "22.0.0" },
  });
}
