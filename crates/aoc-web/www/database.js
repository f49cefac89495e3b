// The stored solvers. A project may not fit `localStorage`, so they are in IndexedDB.
//
// That is slow to answer. So all are kept in memory too, and each change is told to the other tabs.

import { clear, createStore, del, set, setMany, values } from "idb-keyval";

/** @import { Solver } from "./model.js" */
/** @import { Shelf } from "./storage.js" */
/** @typedef {{stored?: Solver, removed?: string[]}} Change */

const NAME = "aoc-5";

export class SolverShelf {
  /** @type {Map<string, Solver>} */
  #solvers = new Map();
  #store = createStore(NAME, "solvers");
  #otherTabs = new BroadcastChannel(NAME);
  /** Is called when another tab has changed something. */
  onChange = () => {};
  /** Is called when the browser has not stored a solver after all. */
  onRefusal = (/** @type {Solver} */ _) => {};

  /** @param {Shelf<Solver>} version4 Its solvers leave it only once they are stored here. */
  constructor(version4) {
    this.version4 = version4;
    this.#otherTabs.onmessage = ({ data }) => {
      this.#apply(data);
      this.onChange();
    };
  }

  /** Must come first. */
  async open() {
    const older = this.version4.load();
    /** @type {Solver[]} */
    let stored = [];
    await this.#try(async () => {
      stored = await values(this.#store);
      await setMany(
        older.map((solver) => [solver.id, solver]),
        this.#store,
      );
      for (const solver of older) this.version4.remove(solver);
    });
    for (const solver of [...stored, ...older]) this.#solvers.set(solver.id, solver);
  }

  load() {
    return [...this.#solvers.values()];
  }

  /** @param {Solver} solver */
  store(solver) {
    this.#change({ stored: solver }, () => set(solver.id, solver, this.#store)).then((isStored) => {
      if (isStored) this.version4.remove(solver);
      else this.onRefusal(solver);
    });
    return true;
  }

  /** @param {Solver} solver */
  remove(solver) {
    this.version4.remove(solver);
    this.#change({ removed: [solver.id] }, () => del(solver.id, this.#store));
  }

  removeAll() {
    this.#change({ removed: [...this.#solvers.keys()] }, () => clear(this.#store));
  }

  /**
   * @param {Change} change
   * @param {() => Promise<void>} write Makes it in the database.
   */
  async #change(change, write) {
    this.#apply(change);
    const isWritten = await this.#try(write);
    if (isWritten) this.#otherTabs.postMessage(change);
    return isWritten;
  }

  /** @param {Change} change */
  #apply({ stored, removed = [] }) {
    if (stored) this.#solvers.set(stored.id, stored);
    for (const id of removed) this.#solvers.delete(id);
  }

  /**
   * @param {() => Promise<unknown>} access
   * @returns {Promise<boolean>} Whether the browser allowed it.
   */
  async #try(access) {
    try {
      await access();
      return true;
    } catch {
      return false;
    }
  }
}
