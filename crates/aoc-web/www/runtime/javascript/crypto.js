// The MD5 of Node's `crypto`. Browsers offer every common hash but that one.

import { Buffer } from "buffer";
import { md5 } from "js-md5";
import { frameOf, Lack, strictly } from "./errors.js";

/** @import { Task } from "../../replies.js" */
/** @import { Witness } from "../messages.js" */
/** @typedef {string | Uint8Array} Data */

/**
 * @param {Task} task
 * @param {Witness} witness Is told the first texts that are hashed.
 */
export function cryptoOf(task, witness) {
  let untold = task.maxHashed;
  class Hash {
    /** @type {any} A text, or else bytes. */
    data = "";

    /** @param {any} more */
    update(more) {
      if (typeof more !== "string" && !ArrayBuffer.isView(more)) {
        throw new TypeError("the data to hash must be a string or a Buffer");
      }
      const { data } = this;
      const isText = typeof data === "string" && typeof more === "string";
      this.data = isText
        ? data + more
        : Buffer.concat([data, more].map((piece) => Buffer.from(piece)));
      return this;
    }

    copy() {
      return new Hash().update(this.data);
    }

    /** @param {string} [encoding] */
    digest(encoding) {
      if (untold-- > 0) {
        witness.hash({ text: `${this.data}`, frame: frameOf(new Error(), task.files) });
      }
      if (encoding === "hex") return md5.hex(this.data);
      const bytes = Buffer.from(md5.array(this.data));
      return encoding && encoding !== "buffer" ? bytes.toString(encoding) : bytes;
    }
  }
  // The last object in the chain is asked only for what a hash lacks, and so costs no time.
  Object.setPrototypeOf(Hash.prototype, strictly("Hash", {}));

  const createHash = (/** @type {string} */ name) => {
    if (name.toLowerCase() !== "md5") throw new Lack(`the hash \`${name}\``);
    return new Hash();
  };
  return {
    createHash,
    hash: (/** @type {string} */ name, /** @type {Data} */ data, encoding = "hex") =>
      createHash(name).update(data).digest(encoding),
  };
}
