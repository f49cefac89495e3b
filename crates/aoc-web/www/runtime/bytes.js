// What solvers use of Node's `Buffer`, and of the ways to get an MD5.

import { md5 } from "./md5.js";

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** Is thrown for what Node has and this page does not. Its message names that. */
export class Lack extends Error {}

/** @typedef {string | ArrayLike<number>} Data */

export class Buffer extends Uint8Array {
  /**
   * @param {any} data
   * @param {any} [encoding]
   */
  static from(data, encoding) {
    if (encoding !== "hex") return new Buffer(bytesOf(data));
    return new Buffer(data.match(/../g).map((/** @type {string} */ pair) => parseInt(pair, 16)));
  }

  /** @param {number} length */
  static alloc(length, byte = 0) {
    return new Buffer(length).fill(byte);
  }

  /** @param {Data[]} pieces */
  static concat(pieces) {
    return new Buffer(pieces.flatMap((piece) => Array.from(bytesOf(piece))));
  }

  /** @param {string} [encoding] */
  toString(encoding) {
    return encoding === "hex" ? hex(this) : new TextDecoder().decode(this);
  }
}

/**
 * @param {Data} data
 * @returns {ArrayLike<number>}
 */
function bytesOf(data) {
  if (typeof data !== "string") return data;
  // For a short text, this is far quicker than the encoder.
  const bytes = new Array(data.length);
  for (let at = 0; at < data.length; at++) {
    bytes[at] = data.charCodeAt(at);
    if (bytes[at] > 0x7f) return new TextEncoder().encode(data);
  }
  return bytes;
}

/** @param {Iterable<number>} bytes */
function hex(bytes) {
  let text = "";
  for (const byte of bytes) text += HEX[byte];
  return text;
}

class Hash {
  /** @type {Data[]} */
  pieces = [];

  /** @param {Data} data */
  update(data) {
    this.pieces.push(data);
    return this;
  }

  copy() {
    return Object.assign(new Hash(), { pieces: [...this.pieces] });
  }

  /** @param {string} [encoding] */
  digest(encoding) {
    const isText = this.pieces.every((piece) => typeof piece === "string");
    const hash = md5(isText ? bytesOf(this.pieces.join("")) : Buffer.concat(this.pieces));
    return encoding === "hex" ? hex(hash) : new Buffer(hash);
  }
}

/** @param {string} name */
function createHash(name) {
  if (name.toLowerCase() !== "md5") throw new Lack(`the hash \`${name}\``);
  return new Hash();
}

export const crypto = {
  createHash,
  hash: (/** @type {string} */ name, /** @type {Data} */ data, encoding = "hex") =>
    createHash(name).update(data).digest(encoding),
};

/**
 * The package `md5`.
 * @param {Data} data
 * @param {{asBytes?: boolean}} [options]
 */
export function md5Package(data, options) {
  const hash = md5(bytesOf(data));
  return options?.asBytes ? hash : hex(hash);
}
