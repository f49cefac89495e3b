// Node's `fs`, on files in memory. It tells which files the solver reads, and which it looks for in vain.

import { Buffer } from "buffer";
import { createFsFromVolume, Volume } from "memfs";
import path from "path";
import { TOP } from "../witness.js";

/** @import { Task } from "../../replies.js" */
/** @import { Witness } from "../messages.js" */

const STDIN = "/dev/stdin";
const STREAMS = new Map(
  /** @type {[unknown, "stdout" | "stderr"][]} */ ([
    [1, "stdout"],
    ["/dev/stdout", "stdout"],
    [2, "stderr"],
    ["/dev/stderr", "stderr"],
  ]),
);
const READS = /^(readFile|createReadStream|open|exists|access|stat)(Sync)?$/;
const WRITES = /^(writeFile|appendFile|write|createWriteStream)(Sync)?$/;

/** @param {string} name That of a solver's file. */
export function pathOf(name) {
  return path.resolve(TOP, name);
}

/** @param {string} file A path as the solver spells it. */
export function nameOf(file) {
  const whole = path.resolve(file);
  return whole.startsWith("/solver/") ? path.relative(TOP, whole) : whole;
}

/**
 * @param {Task} task
 * @param {Witness} witness
 */
export function fileSystem(task, witness) {
  const volume = new Volume();
  for (const { name, text } of [...task.files, { name: STDIN, text: task.stdin }]) {
    volume.mkdirSync(path.dirname(pathOf(name)), { recursive: true });
    volume.writeFileSync(pathOf(name), text);
  }

  /** @type {(read: Function) => (file: unknown, ...rest: unknown[]) => unknown} */
  const reading =
    (read) =>
    (file, ...rest) => {
      if (file === 0 || file === STDIN) {
        witness.readStdin();
        return read(STDIN, ...rest);
      }
      if (typeof file !== "string" && !(file instanceof URL)) return read(file, ...rest);
      const whole = path.resolve(file instanceof URL ? decodeURI(file.pathname) : file);
      if (volume.existsSync(whole)) witness.open(nameOf(whole));
      else witness.miss(nameOf(whole));
      return read(whole, ...rest);
    };
  /** @type {(write: Function) => (file: unknown, ...rest: any[]) => unknown} */
  const writing =
    (write) =>
    (file, ...rest) => {
      const stream = STREAMS.get(file);
      return stream ? witness.print(stream, `${Buffer.from(rest[0])}`) : write(file, ...rest);
    };
  const watched = (/** @type {any} */ functions) => {
    const copy = { ...functions };
    for (const name in copy) {
      if (READS.test(name)) copy[name] = reading(copy[name]);
      if (WRITES.test(name)) copy[name] = writing(copy[name]);
    }
    return copy;
  };
  const fs = createFsFromVolume(volume);
  return { ...watched(fs), promises: watched(fs.promises) };
}
