// The changes to the state that concern the user's solvers. Each is stored, and then drawn.

import { newSolver } from "./records.js";
import { changeState, state, withEntry } from "./state.js";
import { solverShelf, storeSolverBookmark } from "./storage.js";

/** @import { Solver } from "./model.js" */
/** @import { SolverFile } from "./replies.js" */

/** @param {Solver} solver */
export function openSolver(solver) {
  const isWorthKeeping = solver.files.some((file) => /\S/.test(file.text));
  const solvers = isWorthKeeping ? withEntry(state.solvers, solver, solverShelf) : state.solvers;
  storeSolverBookmark(solver.id);
  const shownFile =
    solver.id === state.solver.id && solver.files[state.shownFile] ? state.shownFile : 0;
  changeState({ solver, solvers, shownFile });
}

/** @param {Partial<Solver>} change */
export function changeSolver(change) {
  openSolver({ ...state.solver, ...change });
}

/**
 * Opens a solver with these `files`. The one that was open stays on the list. The new one is most likely
 * its next version, so it inherits the last failure.
 * @param {SolverFile[]} files
 */
export function replaceSolver(files) {
  const isTheSame = (/** @type {Solver} */ other) =>
    JSON.stringify(other.files) === JSON.stringify(files);
  openSolver({
    ...(state.solvers.find(isTheSame) ?? newSolver(files)),
    failure: state.solver.failure,
    failedPart: state.solver.failedPart,
  });
}
