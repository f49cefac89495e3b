// The box for the user's solver, with its files, its language and its puzzle.

import { counted, faultCard } from "./cards.js";
import { byId, field, fill, hasChanged, html, readFile, set } from "./dom.js";
import { refusal } from "./faults.js";
import { forgetJudging } from "./judging.js";
import { filesOf, languageOf, puzzleOf, withMainFirst } from "./languages.js";
import { newSolver } from "./records.js";
import { drawShelf } from "./shelves.js";
import { changeSolver, openSolver, replaceSolver } from "./solvers.js";
import { changeState, changeView, state } from "./state.js";

/** @import { Language, Solver } from "./model.js" */
/** @import { Puzzle, SolverFile } from "./replies.js" */

/** No solver is longer, and a text box that holds much more freezes the page. */
const MAX_LENGTH = 300_000;
/** To lose no more characters than this is to correct a slip. */
const FEW_KEYS = 4;
const TOO_LONG = refusal(
  "that is too long to be a solver",
  `a file may have ${MAX_LENGTH / 1000} kB at most`,
);

const box = field("solver");

export function drawEditor() {
  const { solver, solvers, shownFile, unstored, view } = state;
  const { text } = solver.files[shownFile];
  if (hasChanged("solver", [text]) && box.value !== text) box.value = text;
  field("language").value = languageOf(solver);
  field("puzzle").value = puzzleOf(solver);

  const names = filesOf(solver).map((file) => file.name);
  byId("solver-files").hidden = names.length < 2;
  fill("shown-file", names, () =>
    names.map((name, index) => set(html("option", name), { value: index })),
  );
  field("shown-file").value = `${shownFile}`;
  field("remove-file").disabled = shownFile === 0;

  drawShelf("solvers", solvers, solver.id, describe);
  byId("solver-unstored").hidden = !unstored.has(solver.id);
  const fault = view.refusal?.of === "solver" ? view.refusal.fault : undefined;
  fill("solver-fault", [fault], () => (fault ? [faultCard(fault)] : []));
}

/** @param {Solver} solver */
function describe(solver) {
  const [{ name, text }] = filesOf(solver);
  return `${name}, ${counted(text.trim().split("\n").length, "line")}`;
}

/**
 * @param {Iterable<File>} chosen
 * @returns {Promise<SolverFile[]>} None, if one of them is refused.
 */
async function read(chosen) {
  const files = [];
  for (const file of chosen) {
    const text = file.size > MAX_LENGTH ? undefined : await readFile(file).catch(() => "\0");
    if (text === undefined || text.includes("\0")) {
      const fault = text
        ? refusal(`\`${file.name}\` cannot be read as text`, "choose your solver's source")
        : TOO_LONG;
      changeView({ refusal: { of: "solver", fault } });
      return [];
    }
    files.push({ name: file.name, text });
  }
  changeView({ refusal: null });
  return files;
}

/** @param {Iterable<File>} chosen A solver, with any helper files. One that the open solver has is an update. */
export async function openSolverFiles(chosen) {
  const files = await read(chosen);
  const isKnown = (/** @type {SolverFile} */ file) =>
    state.solver.files.some(({ name }) => name === file.name);
  if (files.length > 0)
    replaceSolver(files.every(isKnown) ? withFiles(files) : withMainFirst(files));
}

/** @param {SolverFile[]} files They replace the open solver's files of the same names, or join them. */
function withFiles(files) {
  return [...new Map([...state.solver.files, ...files].map((file) => [file.name, file])).values()];
}

/** @param {string} text What the box now holds. If that replaces most of a solver, the old one is kept. */
function edit(text) {
  const { solver, shownFile } = state;
  const file = solver.files[shownFile];
  if (state.view.refusal?.of === "solver") changeView({ refusal: null });
  const isAnother =
    shownFile === 0 && lengthLost(file.text, text) > Math.max(file.text.length / 2, FEW_KEYS);
  if (isAnother) replaceSolver(solver.files.with(0, { name: "", text }));
  else changeSolver({ files: solver.files.with(shownFile, { ...file, text }) });
}

/**
 * How much of `before` lies between the start and the end that it shares with `after`.
 * @param {string} before
 * @param {string} after
 */
function lengthLost(before, after) {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start += 1;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return before.length - start - end;
}

/** @param {Solver} solver */
function switchTo(solver) {
  forgetJudging();
  openSolver(solver);
}

box.onbeforeinput = (event) => {
  const added = event.data ?? event.dataTransfer?.getData("text") ?? "";
  if (added.length <= MAX_LENGTH) return;
  event.preventDefault();
  changeView({ refusal: { of: "solver", fault: TOO_LONG } });
};
box.oninput = () => edit(box.value);
byId("language").onchange = () =>
  changeSolver({ language: /** @type {Language} */ (field("language").value) });
byId("puzzle").onchange = () =>
  changeSolver({ puzzle: /** @type {Puzzle} */ (field("puzzle").value) });
byId("shown-file").onchange = () => changeState({ shownFile: Number(field("shown-file").value) });
byId("remove-file").onclick = () => replaceSolver(state.solver.files.toSpliced(state.shownFile, 1));
byId("clear-solver").onclick = () => switchTo(newSolver());
byId("solvers").onchange = () =>
  switchTo(state.solvers.find(({ id }) => id === field("solvers").value) ?? state.solver);
byId("open-solver").onclick = () => field("solver-chooser").click();
byId("add-helpers").onclick = () => field("helper-chooser").click();
byId("solver-chooser").onchange = async () => {
  await openSolverFiles([...(field("solver-chooser").files ?? [])]);
  field("solver-chooser").value = "";
};
byId("helper-chooser").onchange = async () => {
  changeSolver({ files: withFiles(await read([...(field("helper-chooser").files ?? [])])) });
  field("helper-chooser").value = "";
};
