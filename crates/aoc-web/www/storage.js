// What outlives a reload: version 5 of the format. Inputs are in `localStorage`, and solvers in the database.
// Each entry has a key of its own, so that two tabs never write over each other. Storage may be full or
// switched off, and the page works without.

import { SolverShelf } from "./database.js";

/** @import { Input } from "./model.js" */
/** @typedef {{id: string, isStored: boolean} | {unlisted: Input}} Bookmark */

const BOOKMARK = "aoc-3-open";
const SOLVER_BOOKMARK = "aoc-4-open-solver";

/**
 * @template T
 * @param {() => T} access
 * @returns {T | undefined} Nothing, if the browser refuses.
 */
export function tryStorage(access) {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/**
 * The stored entries of one kind.
 * @template {{id: string}} Entry
 */
export class Shelf {
  /** @param {string} prefix */
  constructor(prefix) {
    this.prefix = prefix;
  }

  /** @returns {Entry[]} The oldest first. */
  load() {
    const keys = tryStorage(() => Object.keys(localStorage)) ?? [];
    return keys
      .filter((key) => key.startsWith(this.prefix))
      .sort()
      .flatMap((key) => tryStorage(() => JSON.parse(localStorage[key])) ?? []);
  }

  /**
   * @param {Entry} entry
   * @returns {boolean} Whether it was stored.
   */
  store(entry) {
    const store = () => {
      localStorage.setItem(this.prefix + entry.id, JSON.stringify(entry));
      return true;
    };
    return tryStorage(store) ?? false;
  }

  /** @param {Entry} entry */
  remove(entry) {
    tryStorage(() => localStorage.removeItem(this.prefix + entry.id));
  }
}

/** @type {Shelf<Input>} */
export const inputShelf = new Shelf("aoc-3-input-");
export const solverShelf = new SolverShelf(new Shelf("aoc-4-solver-"));

/** @param {string} key What it names in this tab, or else in the last one used. */
function loadMark(key) {
  return tryStorage(() =>
    JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "null"),
  );
}

/**
 * @param {string} key
 * @param {unknown} mark
 */
function storeMark(key, mark) {
  tryStorage(() => sessionStorage.setItem(key, JSON.stringify(mark)));
  tryStorage(() => localStorage.setItem(key, JSON.stringify(mark)));
}

/** @returns {Bookmark | null | undefined} Which input was open. */
export const loadBookmark = () => loadMark(BOOKMARK);
export const storeBookmark = (/** @type {Bookmark} */ bookmark) => storeMark(BOOKMARK, bookmark);
/** @returns {string | null | undefined} The id of the solver that was open. */
export const loadSolverBookmark = () => loadMark(SOLVER_BOOKMARK);
export const storeSolverBookmark = (/** @type {string} */ id) => storeMark(SOLVER_BOOKMARK, id);

/** Other pages may share this address, so only our own keys go. */
export function removeAll() {
  solverShelf.removeAll();
  tryStorage(() => {
    for (const storage of [sessionStorage, localStorage]) {
      for (const key of Object.keys(storage)) {
        if (/^aoc-([34]-.*|input|borrowed|kept|narrowing)$/.test(key)) storage.removeItem(key);
      }
    }
  });
}
