// The user's solver: its code, its files, its language and its puzzle.

import { counted, faultCard } from "./cards.js";
import { Code } from "./code.js";
import { byId, download, field, fill, hasChanged, html, set } from "./dom.js";
import { forgetJudging } from "./judging.js";
import { filesOf, languageOf, puzzleOf } from "./languages.js";
import { MAX_LENGTH, openSample, refuse, TOO_LONG } from "./opening.js";
import { isCode } from "./project.js";
import { newSolver } from "./records.js";
import { packed } from "./saving.js";
import { drawShelf } from "./shelves.js";
import { changeSolver, editSolver, openSolver, reviseSolver } from "./solvers.js";
import { changeState, state } from "./state.js";

/** @import { Language, Solver } from "./model.js" */
/** @import { Puzzle } from "./replies.js" */

const code = new Code(byId("code"), {
  allows(length) {
    // The editor must not be drawn in the middle of its own change.
    if (length > MAX_LENGTH) queueMicrotask(() => refuse(TOO_LONG));
    return length <= MAX_LENGTH;
  },
  onEdit(text) {
    editSolver(text);
    if (state.view.refusal?.of === "solver") refuse(undefined);
  },
  onRun: () => state.judging?.isRunning || byId("run").click(),
});

export function drawEditor() {
  const { solver, solvers, shownFile, unstored, view } = state;
  drawCode();
  field("language").value = languageOf(solver);
  field("puzzle").value = puzzleOf(solver);

  const names = filesOf(solver).map((file) => file.name);
  byId("solver-files").hidden = names.length < 2;
  fill("shown-file", names, () =>
    names.map((name, index) =>
      set(html("option", index === 0 ? `▶ ${name}` : name), { value: index }),
    ),
  );
  field("shown-file").value = `${shownFile}`;
  byId("remove-file").hidden = shownFile === 0;
  byId("make-main").hidden = shownFile === 0 || !isCode(names[shownFile]);
  field("save-solver").disabled = solver.files.every(({ text }) => text === "");
  byId("samples").hidden = !field("save-solver").disabled;

  drawShelf("solvers", solvers, solver.id, describe);
  byId("solver-unstored").hidden = !unstored.has(solver.id);
  const fault = view.refusal?.of === "solver" ? view.refusal.fault : undefined;
  fill("solver-fault", [fault], () => (fault ? [faultCard(fault)] : []));
}

function drawCode() {
  const { solver, shownFile, judging } = state;
  const { name, text } = filesOf(solver)[shownFile];
  const language = shownFile === 0 || isCode(name) ? languageOf(solver) : "other";
  if (hasChanged("code", [text, language])) code.show(text, language);

  const mark = judging?.round?.mark;
  const judged = judging && filesOf(judging.solver).find((file) => file.name === name);
  const line = mark?.file === name && judged?.text === text ? mark.line : undefined;
  if (hasChanged("mark", [name, line])) code.mark(line);
}

/** @param {Solver} solver */
function describe(solver) {
  const [{ name, text }] = filesOf(solver);
  return `${name}, ${counted(text.trim().split("\n").length, "line")}`;
}

/** @param {Solver} solver */
function switchTo(solver) {
  forgetJudging();
  openSolver(solver);
}

/** Another file may be another solver, so what is known of this one goes. */
function runShownFile() {
  const files = filesOf(state.solver);
  switchTo(newSolver([files[state.shownFile], ...files.toSpliced(state.shownFile, 1)]));
}

byId("language").onchange = () =>
  changeSolver({ language: /** @type {Language} */ (field("language").value) });
byId("puzzle").onchange = () =>
  changeSolver({ puzzle: /** @type {Puzzle} */ (field("puzzle").value) });
byId("shown-file").onchange = () => changeState({ shownFile: Number(field("shown-file").value) });
byId("make-main").onclick = runShownFile;
byId("remove-file").onclick = () => reviseSolver(state.solver.files.toSpliced(state.shownFile, 1));
byId("save-solver").onclick = () => download(...packed(filesOf(state.solver)));
byId("clear-solver").onclick = () => switchTo(newSolver());
byId("solvers").onchange = () =>
  switchTo(state.solvers.find(({ id }) => id === field("solvers").value) ?? state.solver);
for (const puzzle of ["maze", "vault"]) {
  byId(`sample-${puzzle}`).onclick = async () => {
    await openSample(`${puzzle}.py`);
    byId("run").click();
  };
}
