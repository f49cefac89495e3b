// `require` and `import`: the solver's own files, Node's modules, and the packages that the page has.

import path from "path";
import { compile, toFunction } from "./compile.js";
import { Lack, strictly } from "./errors.js";
import { nameOf, pathOf } from "./files.js";
import { pathToFileURL } from "./url.js";

/** @import { SolverFile } from "../../replies.js" */
/** @import { Witness } from "../messages.js" */
/** @typedef {{exports: any, filename: string, parent: Module | null}} Module */

const ENDINGS = ["", ".js", ".cjs", ".mjs", ".json", ".ts", "/index.js", "/index.ts"];

export class Loader {
  /** @type {Map<string, Module>} By the name of its file or package. */
  #loaded = new Map();
  /** @type {Record<string, (module: Module, filename: string) => void>} */
  #extensions = {};

  /**
   * @param {SolverFile[]} files
   * @param {Record<string, any>} builtIn
   * @param {Record<string, string>} packages The text of each, by its file's name.
   * @param {Witness} witness
   */
  constructor(files, builtIn, packages, witness) {
    this.files = files;
    this.builtIn = builtIn;
    this.packages = packages;
    this.witness = witness;
  }

  /** Runs the first file. */
  start() {
    return this.#import(this.files[0], null);
  }

  /**
   * Runs `file` after those that it imports, since each may wait for something.
   * @param {SolverFile} file
   * @param {Module | null} parent
   */
  async #import(file, parent) {
    if (this.#loaded.has(file.name) || file.name.endsWith(".json")) return;
    const module = this.#add(file, parent);
    const { run, imports } = compile(file);
    for (const name of imports) {
      const imported = this.#find(name, module);
      if (imported) await this.#import(imported, module);
    }
    await this.#execute(run, module);
  }

  /**
   * @param {string} name
   * @param {Module} from
   */
  #require(name, from) {
    const plain = name.replace(/^node:/, "");
    if (plain === "module") return strictly(plain, { createRequire: () => this.#requireFor(from) });
    if (Object.hasOwn(this.builtIn, plain)) return this.builtIn[plain];
    const file = this.#find(name, from);
    if (file) return (this.#loaded.get(file.name) ?? this.#load(file, from)).exports;
    if (!/^[./]/.test(name)) return this.#package(name, from);

    const wanted = path.resolve(path.dirname(from.filename), name);
    if (!/^(|\.[cm]?[jt]s|\.json)$/.test(path.extname(name))) this.witness.miss(nameOf(wanted));
    throw Object.assign(new Error(`Cannot find module '${name}'`), {
      code: "ENOENT",
      path: wanted,
    });
  }

  /**
   * A file that was added by itself has lost its folder, so its name is enough.
   * @param {string} name
   * @param {Module} from
   */
  #find(name, from) {
    if (!/^[./]/.test(name)) return undefined;
    const whole = nameOf(path.resolve(path.dirname(from.filename), name));
    // TypeScript imports its own files under the ending `.js`.
    const stems = [whole, whole.replace(/\.js$/, ""), path.basename(name)];
    const names = stems.flatMap((stem) => ENDINGS.map((ending) => stem + ending));
    const others = this.files.filter((file) => pathOf(file.name) !== from.filename);
    return names.map((name) => others.find((file) => file.name === name)).find(Boolean);
  }

  /**
   * @param {SolverFile} file
   * @param {Module | null} parent
   */
  #add({ name }, parent) {
    const module = { exports: {}, filename: pathOf(name), parent };
    this.#loaded.set(name, module);
    this.witness.open(name);
    return module;
  }

  /**
   * @param {SolverFile} file
   * @param {Module} parent
   */
  #load(file, parent) {
    const module = this.#add(file, parent);
    const ending = path.extname(file.name);
    if (this.#extensions[ending]) this.#extensions[ending](module, module.filename);
    else if (ending === ".json") module.exports = JSON.parse(file.text);
    else this.#execute(compile(file).run, module);
    return module;
  }

  /**
   * @param {string} name Such as `lodash`, or `lodash/range`.
   * @param {Module} parent
   */
  #package(name, parent) {
    if (name === "md5") return this.#md5;
    const [top, member] = name.replace(/\.js$/, "").split("/");
    const text = this.packages[`${top}.js`];
    if (text && !this.#loaded.has(top)) {
      this.#execute(toFunction(text, top), this.#add({ name: top, text }, parent));
    }
    const whole = text ? this.#loaded.get(top)?.exports : undefined;
    const found = member ? whole?.[member] : whole;
    if (!found) throw new Lack(`the package \`${name}\``);
    return found;
  }

  /** The package `md5`, by way of `crypto`, so that its texts are seen. */
  #md5 = (/** @type {any} */ data, /** @type {{asBytes?: boolean}} */ options) => {
    const bytes = Array.isArray(data) ? Uint8Array.from(data) : data;
    const hash = this.builtIn.crypto.createHash("md5");
    hash.update(ArrayBuffer.isView(bytes) ? bytes : `${bytes}`);
    return options?.asBytes ? [...hash.digest()] : hash.digest("hex");
  };

  /** @param {Module} module */
  #requireFor(module) {
    return Object.assign((/** @type {string} */ name) => this.#require(name, module), {
      extensions: this.#extensions,
      main: this.#loaded.get(this.files[0].name),
      resolve: (/** @type {string} */ name) => path.resolve(path.dirname(module.filename), name),
    });
  }

  /**
   * @param {Function} run
   * @param {Module} module
   */
  #execute(run, module) {
    const { exports, filename, parent } = module;
    const dirname = path.dirname(filename);
    const meta = { url: pathToFileURL(filename).href, filename, dirname, main: parent === null };
    const require = this.#requireFor(module);
    return run.call(exports, require, require, module, exports, dirname, filename, meta);
  }
}
