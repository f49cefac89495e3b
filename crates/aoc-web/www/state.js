// The one state of the page, and the ways to change it. Each change is stored, and then drawn.

import { refusal } from "./faults.js";
import { migrate } from "./migration.js";
import { attemptsAt, isWorthKeeping, newInput, newSolver } from "./records.js";
import * as storage from "./storage.js";

/** @import { Attempt, Input, Kind, State, View } from "./model.js" */

const NOT_STORED = refusal(
  "this browser could not store the input that was open, so it is gone",
  "paste it or open its file again",
);

/** @returns {View} */
function newView() {
  return {
    revealed: [],
    allowed: [],
    drawn: "replies",
    request: null,
    refusal: null,
    doubtedReply: null,
  };
}

/** @returns {State} */
function newState() {
  return {
    inputs: [],
    open: newInput("", true),
    solvers: [],
    solver: newSolver(),
    shownFile: 0,
    judging: null,
    unstored: new Set(),
    removed: { inputs: [], solvers: [] },
    asksToRemoveAll: false,
    view: newView(),
  };
}

export const state = newState();
let draw = () => {};

/**
 * Loads what is stored.
 * @param {() => void} drawPage Is called now, and after every change.
 */
export async function start(drawPage) {
  await storage.solverShelf.open();
  draw = drawPage;
  const migrated = migrate();
  if (!migrated.isStored) {
    state.inputs = migrated.inputs;
    state.unstored = new Set(migrated.inputs.map((input) => input.id));
  }
  loadLists();
  const solverId = storage.loadSolverBookmark();
  state.solver = state.solvers.find(({ id }) => id === solverId) ?? state.solver;

  const bookmark = storage.loadBookmark();
  const newest = migrated.inputs.at(-1);
  if (newest) {
    open(newest);
  } else if (bookmark && "unlisted" in bookmark) {
    state.open = bookmark.unlisted;
  } else if (bookmark) {
    const input = listed(bookmark.id);
    if (input) state.open = input;
    else if (!bookmark.isStored) state.view.refusal = { of: "input", fault: NOT_STORED };
  }
  addEventListener("storage", followOtherTab);
  storage.solverShelf.onChange = followOtherTab;
  storage.solverShelf.onRefusal = ({ id }) => changeState({ unstored: state.unstored.add(id) });
  draw();
}

/** @param {string} id */
export function listed(id) {
  return state.inputs.find((input) => input.id === id);
}

function loadLists() {
  state.inputs = reloaded(state.inputs, storage.inputShelf);
  state.solvers = reloaded(state.solvers, storage.solverShelf);
}

/**
 * What is on the `shelf` now, and the `entries` that could not be stored.
 * @template {{id: string}} Entry
 * @param {Entry[]} entries
 * @param {{load(): Entry[]}} shelf
 */
function reloaded(entries, shelf) {
  const unstored = entries.filter(({ id }) => state.unstored.has(id));
  const stored = shelf.load().filter(({ id }) => !state.unstored.has(id));
  return [...stored, ...unstored].sort(byAge);
}

/**
 * @param {{id: string}} one
 * @param {{id: string}} other
 */
function byAge(one, other) {
  return one.id.localeCompare(other.id);
}

/** If another tab has removed what is open here, that stays on the screen. */
function followOtherTab() {
  loadLists();
  state.solver = state.solvers.find(({ id }) => id === state.solver.id) ?? state.solver;
  state.shownFile = Math.min(state.shownFile, state.solver.files.length - 1);
  const newer = listed(state.open.id);
  if (newer && (newer.text !== state.open.text || newer.pick !== state.open.pick)) {
    state.view = newView();
  }
  state.open = newer ?? state.open;
  draw();
}

/**
 * Stores `entry`, and gives `entries` with it.
 * @template {{id: string}} Entry
 * @param {Entry[]} entries
 * @param {Entry} entry
 * @param {{store(entry: Entry): boolean}} shelf
 */
export function withEntry(entries, entry, shelf) {
  if (shelf.store(entry)) state.unstored.delete(entry.id);
  else state.unstored.add(entry.id);
  return [...entries.filter(({ id }) => id !== entry.id), entry].sort(byAge);
}

/** @param {Input} input */
function setOpen(input) {
  state.open = input;
  if (isWorthKeeping(input)) {
    state.inputs = withEntry(state.inputs, input, storage.inputShelf);
    storage.storeBookmark({ id: input.id, isStored: !state.unstored.has(input.id) });
  } else {
    storage.storeBookmark({ unlisted: input });
  }
  draw();
}

/** @param {Input} input */
export function open(input) {
  state.view = newView();
  setOpen(input);
}

/**
 * Opens the input on the list that has this `text`, or else a new one.
 * @param {string} text
 * @param {boolean} isOwn
 * @returns {boolean} Whether it is new.
 */
export function openText(text, isOwn) {
  const known = state.inputs.find((input) => input.text === text);
  open(known ?? newInput(text, isOwn));
  return known === undefined;
}

/** Takes the open input off the list. It is for a text that the user is still typing. */
export function dropDraft() {
  state.inputs = state.inputs.filter((input) => input.id !== state.open.id);
  storage.inputShelf.remove(state.open);
}

/** @param {Partial<Input>} change */
export function changeInput(change) {
  open({ ...state.open, ...change });
}

/** @param {Partial<State>} change Nothing of it is stored. */
export function changeState(change) {
  Object.assign(state, change);
  draw();
}

/** @param {Partial<View>} change */
export function changeView(change) {
  Object.assign(state.view, change);
  draw();
}

/**
 * Puts `attempt` on the screen, in place of any other with the same answer.
 * @param {Attempt} attempt
 */
export function showAttempt(attempt) {
  const others = state.open.attempts.filter((other) => !isSameAnswer(attempt, other));
  const { revealed, allowed } = state.view;
  state.view = { ...newView(), revealed, allowed };
  setOpen({ ...state.open, attempts: [...others, attempt] });
}

/**
 * @param {Attempt} one
 * @param {Attempt} other
 */
export function isSameAnswer(one, other) {
  return one.pick === other.pick && one.part === other.part && one.answer === other.answer;
}

/** @param {Partial<Attempt>} change It is made to the attempt on the screen. */
export function changeAttempt(change) {
  const attempt = attemptsAt(state.open).at(-1);
  if (attempt) showAttempt({ ...attempt, ...change });
}

/** @param {Kind} kind Its open entry is taken off the list. */
export function remove(kind) {
  if (kind === "inputs") {
    state.removed.inputs.push(state.open);
    dropDraft();
    return open(newInput("", true));
  }
  const { solver, solvers } = state;
  state.removed.solvers.push(solver);
  storage.solverShelf.remove(solver);
  changeState({
    solver: newSolver(),
    solvers: solvers.filter(({ id }) => id !== solver.id),
    shownFile: 0,
  });
}

/** @param {Kind} kind Its entry that was removed last is put back. */
export function restore(kind) {
  const input = kind === "inputs" && state.removed.inputs.pop();
  const solver = kind === "solvers" && state.removed.solvers.pop();
  if (input) open(input);
  if (solver) {
    storage.storeSolverBookmark(solver.id);
    changeState({
      solver,
      solvers: withEntry(state.solvers, solver, storage.solverShelf),
      shownFile: 0,
    });
  }
}

export function removeAll() {
  storage.removeAll();
  changeState(newState());
}
