// The one state of the page, and every way to change it. Each change is stored, and then drawn.

import { refusal } from "./faults.js";
import { migrate } from "./migration.js";
import { attemptsAt, isWorthKeeping, newInput } from "./records.js";
import * as storage from "./storage.js";

/** @import { Attempt, Input, State, View } from "./model.js" */

const NOT_STORED = refusal(
  "this browser could not store the input that was open, so it is gone",
  "paste it or open its file again",
);

/** @returns {View} */
function newView() {
  return {
    revealed: [],
    allowed: [],
    drawsFailure: true,
    request: null,
    refusal: null,
    doubtedReply: null,
  };
}

/** @type {State} */
export const state = {
  inputs: [],
  open: newInput("", true),
  unstored: new Set(),
  cleared: [],
  view: newView(),
};
let draw = () => {};

/**
 * Loads what is stored.
 * @param {() => void} drawPage Is called now, and after every change.
 */
export function start(drawPage) {
  draw = drawPage;
  const migrated = migrate();
  if (!migrated.isStored) {
    state.inputs = migrated.inputs;
    state.unstored = new Set(migrated.inputs.map((input) => input.id));
  }
  loadList();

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
  draw();
}

/** @param {string} id */
export function listed(id) {
  return state.inputs.find((input) => input.id === id);
}

function loadList() {
  const unstored = state.inputs.filter((input) => state.unstored.has(input.id));
  const stored = storage.loadInputs().filter((input) => !state.unstored.has(input.id));
  state.inputs = [...stored, ...unstored].sort((a, b) => a.id.localeCompare(b.id));
}

/** If another tab has cleared the list, the input that is open here stays on the screen. */
function followOtherTab() {
  loadList();
  const newer = listed(state.open.id);
  if (newer && (newer.text !== state.open.text || newer.pick !== state.open.pick)) {
    state.view = newView();
  }
  state.open = newer ?? state.open;
  draw();
}

/** @param {Input} input */
function keep(input) {
  const others = state.inputs.filter((other) => other.id !== input.id);
  state.inputs = [...others, input].sort((a, b) => a.id.localeCompare(b.id));
  if (storage.storeInput(input)) state.unstored.delete(input.id);
  else state.unstored.add(input.id);
}

/** @param {Input} input */
function setOpen(input) {
  state.open = input;
  if (isWorthKeeping(input)) {
    keep(input);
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
  storage.removeInput(state.open);
}

/** @param {Partial<Input>} change */
export function changeInput(change) {
  open({ ...state.open, ...change });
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

export function clear() {
  storage.removeAll();
  state.cleared.push(...state.inputs);
  state.inputs = [];
  state.unstored.clear();
  state.open = newInput("", true);
  state.view = newView();
  draw();
}

export function undoClear() {
  const inputs = state.cleared.splice(0);
  for (const input of inputs) keep(input);
  open(inputs.at(-1) ?? state.open);
}
