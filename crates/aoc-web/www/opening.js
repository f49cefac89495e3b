// The ways that a solver's files come in: chosen, dropped, asked for by name, or as a sample.

import { byId, field, readFile } from "./dom.js";
import { ask } from "./engine.js";
import { refusal } from "./faults.js";
import { forgetJudging } from "./judging.js";
import { puzzleOf } from "./languages.js";
import { isCode, possibleInputs, SKIPPED_FOLDER, takeProject, withMainFirst } from "./project.js";
import { reviseSolver, startSolver } from "./solvers.js";
import { changeView, openText, state } from "./state.js";

/** @import { Found } from "./project.js" */
/** @import { Fault, SolverFile } from "./replies.js" */

/** No solver's file is longer. */
export const MAX_LENGTH = 300_000;
export const TOO_LONG = refusal(
  "that is too long to be a solver",
  `a file may have ${MAX_LENGTH / 1000} kB at most`,
);
const NO_SOLVER = refusal(
  "that folder has no Python, JavaScript or TypeScript for these puzzles",
  "choose the folder of your solver, or use the command line",
);

/** @param {Fault | undefined} fault */
export function refuse(fault) {
  changeView({ refusal: fault ? { of: "solver", fault } : null });
}

/**
 * @param {File} file
 * @param {string} name
 * @returns {Promise<SolverFile | undefined>} Nothing, if it is too long or is no text.
 */
async function readText(file, name) {
  const text = file.size > MAX_LENGTH ? "\0" : await readFile(file).catch(() => "\0");
  return text.includes("\0") ? undefined : { name, text };
}

/**
 * @param {File[]} chosen
 * @returns {Promise<SolverFile[]>} None, if one of them is refused.
 */
async function readAll(chosen) {
  const files = await Promise.all(chosen.map((file) => readText(file, file.name)));
  const refused = chosen.find((_, index) => !files[index]);
  const noText = refusal(
    `\`${refused?.name}\` cannot be read as text`,
    "choose your solver's source",
  );
  refuse(refused && (refused.size > MAX_LENGTH ? TOO_LONG : noText));
  return refused ? [] : files.filter((file) => file !== undefined);
}

/** @param {SolverFile[]} files They replace the open solver's files of the same names, or join them. */
function addFiles(files) {
  const byName = new Map([...state.solver.files, ...files].map((file) => [file.name, file]));
  if (files.length > 0) reviseSolver([...byName.values()]);
}

/** @param {SolverFile[]} files A solver, or the next version of the open one. */
function openSolver(files) {
  forgetJudging();
  startSolver(files);
}

/** @param {File[]} chosen A solver with any helpers, or files that the open solver has. */
export async function openFiles(chosen) {
  const files = await readAll(chosen);
  const isKnown = (/** @type {SolverFile} */ file) =>
    state.solver.files.some(({ name }) => name === file.name);
  if (files.every(isKnown) && files.every(({ name }) => name !== state.solver.files[0].name))
    addFiles(files);
  else openSolver(withMainFirst(files));
}

/** @param {File[]} chosen A browser does not tell where they lay, so the user is asked if a name is taken. */
async function addHelpers(chosen) {
  const placed = (await readAll(chosen)).flatMap(({ name, text }) => {
    const isTaken = state.solver.files.some((file) => file.name === name);
    const question = `Your solver has a file ${name} already. Give this one's path, such as lib/${name}. The same name replaces it.`;
    const path = isTaken ? prompt(question, `lib/${name}`) : name;
    return path ? [{ name: path, text }] : [];
  });
  addFiles(placed);
}

/** @param {string} name The path of a file that the solver lacks. A module's may have no ending. */
export function askForFile(name) {
  const chooser = field("lacking-chooser");
  chooser.onchange = async () => {
    const [file] = await readAll(chosenIn(chooser));
    if (!file) return;
    const isModule = !/\.\w+$/.test(name) && /\.([cm]?[jt]s|json)$/.test(file.name);
    const ending = file.name.replace(/^(?!index\.).*\./, ".").replace(/^index/, "/index");
    addFiles([{ name: isModule ? name + ending : name, text: file.text }]);
  };
  chooser.click();
}

/** @param {Found[]} found */
async function openFolder(found) {
  const files = await takeProject(found);
  const hasCode = files.length > 0 && isCode(files[0].name);
  refuse(hasCode ? undefined : NO_SOLVER);
  if (!hasCode) return;
  openSolver(files);
  for (const { text } of possibleInputs(files)) {
    const { value } = await ask("read", { source: { text, pick: 0, asIs: false } });
    if (value?.puzzle === puzzleOf(state.solver)) return void openText(text, true);
  }
}

/** @param {FileSystemEntry[]} entries What was dropped, if a folder is among it. */
export async function openDropped(entries) {
  await openFolder((await Promise.all(entries.map(filesBelow))).flat());
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Found[]>}
 */
async function filesBelow(entry) {
  const name = entry.fullPath.slice(1);
  if (entry.isFile) {
    const read = () => readEntry(/** @type {FileSystemFileEntry} */ (entry), name);
    return [{ name, read }];
  }
  if (SKIPPED_FOLDER.test(entry.name)) return [];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @returns {Promise<FileSystemEntry[]>} The next of them, until there are none. */
  const readSome = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  const below = [];
  for (let some = await readSome(); some.length > 0; some = await readSome()) below.push(...some);
  return (await Promise.all(below.map(filesBelow))).flat();
}

/**
 * @param {FileSystemFileEntry} entry
 * @param {string} name
 */
async function readEntry(entry, name) {
  const file = await new Promise((resolve) => entry.file(resolve, () => resolve(undefined)));
  return file && readText(file, name);
}

/** @param {string} name */
export async function openSample(name) {
  const response = await fetch(new URL(`samples/${name}`, import.meta.url));
  openSolver([{ name, text: await response.text() }]);
}

/** @param {HTMLInputElement} chooser It is emptied, so that the same files can be chosen again. */
function chosenIn(chooser) {
  const files = [...(chooser.files ?? [])];
  chooser.value = "";
  return files;
}

byId("open-solver").onclick = () => field("solver-chooser").click();
byId("open-folder").onclick = () => field("folder-chooser").click();
byId("add-helpers").onclick = () => field("helper-chooser").click();
byId("solver-chooser").onchange = () => openFiles(chosenIn(field("solver-chooser")));
byId("helper-chooser").onchange = () => addHelpers(chosenIn(field("helper-chooser")));
byId("folder-chooser").onchange = () => {
  const found = chosenIn(field("folder-chooser")).map((file) => ({
    name: file.webkitRelativePath,
    read: () => readText(file, file.webkitRelativePath),
  }));
  const foldersIn = (/** @type {string} */ name) => name.split("/").slice(1, -1);
  openFolder(found.filter(({ name }) => !foldersIn(name).some((one) => SKIPPED_FOLDER.test(one))));
};
