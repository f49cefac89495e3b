// The changes to the state that concern the user's solvers. Each is stored, and then drawn.
//
// One rule keeps the history: a step that takes away more than a little text leaves the version before it
// on the list.

import { newSolver } from "./records.js";
import { changeState, state, withEntry } from "./state.js";
import { solverShelf, storeSolverBookmark } from "./storage.js";

/** @import { Solver } from "./model.js" */
/** @import { SolverFile } from "./replies.js" */

/** To lose no more characters than these is to type: about a line, or a few keys of a very short file. */
const A_LINE = 80;
const FEW_KEYS = 4;

/** @param {Solver} solver */
export function openSolver(solver) {
  const shown = state.solver.files[state.shownFile].name;
  const shownFile = solver.files.findIndex(({ name }) => name === shown);
  const isRelated = solver.files[0].name === state.solver.files[0].name;
  storeSolverBookmark(solver.id);
  changeState({
    solver,
    solvers: listWith(solver),
    shownFile: isRelated ? Math.max(shownFile, 0) : 0,
  });
}

/** @param {Solver} solver */
function listWith(solver) {
  const isWorthKeeping = solver.files.some((file) => /\S/.test(file.text));
  return isWorthKeeping ? withEntry(state.solvers, solver, solverShelf) : state.solvers;
}

/**
 * @param {Partial<Solver>} change
 * @param {string} id By default, that of the open solver.
 */
export function changeSolver(change, id = state.solver.id) {
  if (id === state.solver.id) return openSolver({ ...state.solver, ...change });
  const solver = state.solvers.find((solver) => solver.id === id);
  if (solver) changeState({ solvers: listWith({ ...solver, ...change }) });
}

/** @param {SolverFile[]} files The next version of the open solver, which keeps its last failure. */
export function reviseSolver(files) {
  const isKept = (/** @type {SolverFile} */ { name, text }) =>
    losesLittle(text, files.find((file) => file.name === name)?.text ?? "");
  if (state.solver.files.every(isKept)) changeSolver({ files });
  else openSolver({ ...state.solver, id: idFor(files), files });
}

/**
 * Opens these `files` and no others. If they start with much the same code, they are the next version of the
 * open solver, and it keeps its other files.
 * @param {SolverFile[]} files
 */
export function startSolver(files) {
  const [main, ...others] = state.solver.files;
  if (!isMuchTheSame(main.text, files[0].text)) {
    return openSolver(state.solvers.find(({ id }) => id === idFor(files)) ?? newSolver(files));
  }
  if (files.length > 1) return reviseSolver(files);
  reviseSolver([{ name: main.name || files[0].name, text: files[0].text }, ...others]);
}

/** @param {string} text What the editor now holds. */
export function editSolver(text) {
  const { solver, shownFile } = state;
  const file = solver.files[shownFile];
  if (shownFile === 0 && !losesLittle(file.text, text) && /\S/.test(text))
    startSolver([{ name: "", text }]);
  else reviseSolver(solver.files.with(shownFile, { ...file, text }));
}

/** @param {SolverFile[]} files The same files are not listed twice. */
function idFor(files) {
  const json = JSON.stringify(files);
  return (state.solvers.find((other) => JSON.stringify(other.files) === json) ?? newSolver()).id;
}

/**
 * Whether little of `before` lies between the start and the end that it shares with `after`.
 * @param {string} before
 * @param {string} after
 */
function losesLittle(before, after) {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start += 1;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return before.length - start - end <= Math.min(A_LINE, Math.max(before.length / 2, FEW_KEYS));
}

/**
 * Whether half the lines of the shorter text stand in the other.
 * @param {string} one
 * @param {string} other
 */
function isMuchTheSame(one, other) {
  const [lines, others] = [one, other].map((text) => new Set(text.match(/\w.*\S/g)));
  const shared = [...lines].filter((line) => others.has(line));
  return shared.length > 0 && 2 * shared.length >= Math.min(lines.size, others.size);
}
