// Which files of a folder a solver can need, and which of them is likeliest to start it.

/** @import { Language } from "./model.js" */
/** @import { Puzzle, SolverFile } from "./replies.js" */
/** @typedef {{name: string, read: () => Promise<SolverFile | undefined>}} Found A file that is not read yet. */

/** No solver's own files lie in these. */
export const SKIPPED_FOLDER = /^(\..+|node_modules|target|__pycache__|site-packages|__MACOSX)$/;
/** @type {Record<Language, RegExp>} */
export const ENDINGS = {
  python: /\.py$/i,
  javascript: /\.[cm]?[jt]s$/i,
  other: /\.(c|cc|cpp|cs|go|hs|java|kt|rb|rs|php|swift)$/i,
};
const DATA = /(\.(txt|in|dat|data|input|json)|(^|\/)[^./]*(input|\d)[^./]*)$/i;
const NO_SOLVER =
  /(^|[/_.-])(tests?|spec|input|data|samples?|examples?|__init__|config)\d*([_.-][^/]*)$/i;
const EXAMPLE = /test|sample|example|small|demo/i;
/** @type {Record<Puzzle, number[]>} */
const DATES = { maze: [2019, 20], vault: [2016, 17] };
const MAX_FILES = 200;

/** @param {string} name */
export function isCode(name) {
  return ENDINGS.python.test(name) || ENDINGS.javascript.test(name);
}

/** @param {SolverFile} file */
export function importedWords({ text }) {
  const lines = text.match(/^.*\b(import|require|from)\b.*/gm) ?? [];
  return lines.flatMap((line) => line.match(/[\w-]+/g) ?? []);
}

/** @param {string} name What a file that imports it calls it. */
function moduleOf(name) {
  return name.replace(/(\/(index|__init__))?\.\w+$/, "").replace(/.*\//, "");
}

/** @param {string} name */
function folderOf(name) {
  return name.replace(/[^/]*$/, "");
}

/**
 * The numbers in a path that may be a year, and those that may be a day.
 * @param {string} name
 */
function dateIn(name) {
  const numbers = (name.replace(/^[^/]*\//, "").match(/\d+/g) ?? []).map(Number);
  // The top folder may be that of the day, or hold all years.
  const top = (name.match(/^[^/]*\//)?.[0].match(/\d+/g) ?? []).map(Number);
  const within = (/** @type {number} */ least, /** @type {number} */ most) =>
    [numbers, top].map((found) => found.filter((number) => number >= least && number <= most));
  const [years, topYears] = within(2015, 2049);
  return { years: years.length > 0 ? years : topYears, days: within(1, 25).flat() };
}

/**
 * The puzzle that a path is named for, if any.
 * @param {string} name
 * @returns {Puzzle | undefined}
 */
export function puzzleIn(name) {
  const { years, days } = dateIn(name);
  return /** @type {Puzzle[]} */ (["maze", "vault"]).find((puzzle) => {
    const [year, day] = DATES[puzzle];
    return days.includes(day) && (years.length === 0 || years.includes(year));
  });
}

/**
 * Reads the files that are named for a puzzle, the others above those that name no day, and all that
 * they import. With none named for a puzzle, it reads all code and data.
 * @param {Found[]} found
 * @returns {Promise<SolverFile[]>} The one to run comes first.
 */
export async function takeProject(found) {
  const usable = found.filter(
    ({ name }) => isCode(name) || (DATA.test(name) && !/lock/.test(name)),
  );
  const named = usable.filter(({ name }) => puzzleIn(name));
  const isShared = (/** @type {Found} */ { name }) =>
    dateIn(name).days.length === 0 && named.some((own) => own.name.startsWith(folderOf(name)));
  let wanted = named.some(({ name }) => isCode(name))
    ? [...named, ...usable.filter(isShared)]
    : usable;

  /** @type {SolverFile[]} */
  const files = [];
  const unread = new Set(usable.filter(({ name }) => isCode(name) && isOfOurYears(name)));
  while (wanted.length > 0) {
    for (const file of wanted) unread.delete(file);
    const reading = wanted.slice(0, MAX_FILES - files.length).map((file) => file.read());
    const read = (await Promise.all(reading)).filter((file) => file !== undefined);
    files.push(...read);
    const words = new Set(read.filter(({ name }) => isCode(name)).flatMap(importedWords));
    wanted = [...unread].filter(({ name }) => words.has(moduleOf(name)) && isNear(name, words));
  }
  return withMainFirst(files);
}

/** @param {string} name */
function isOfOurYears(name) {
  const { years } = dateIn(name);
  return years.length === 0 || Object.values(DATES).some(([year]) => years.includes(year));
}

/**
 * Every day's folder may have a `util`. That of another day counts only if the folder is named too.
 * @param {string} name
 * @param {Set<string>} words
 */
function isNear(name, words) {
  const folder = folderOf(name);
  return (
    dateIn(folder).days.length === 0 ||
    folder.split("/").some((step) => /\d/.test(step) && words.has(step))
  );
}

/**
 * Puts first the file that is likeliest to start the solver.
 * @param {SolverFile[]} files
 */
export function withMainFirst(files) {
  const imports = files.map((file) => ({
    file,
    words: new Set(isCode(file.name) ? importedWords(file) : []),
  }));
  const signs = (/** @type {SolverFile} */ file) => [
    isCode(file.name),
    puzzleIn(file.name) !== undefined,
    !NO_SOLVER.test(file.name),
    puzzleIn(file.name) !== undefined && dateIn(file.name).years.length > 0,
    imports.every((other) => other.file === file || !other.words.has(moduleOf(file.name))),
    /print|console\./.test(file.text),
  ];
  const likelihood = (/** @type {SolverFile} */ file) => signs(file).map(Number).join("");
  const sorted = files.toSorted((one, other) => one.name.localeCompare(other.name));
  const [main] = sorted.toSorted((one, other) => likelihood(other).localeCompare(likelihood(one)));
  return main ? [main, ...sorted.filter((file) => file !== main)] : [];
}

/**
 * The files that may hold the user's own input, the likeliest first.
 * @param {SolverFile[]} files
 */
export function possibleInputs([main, ...others]) {
  const isOwn = (/** @type {SolverFile} */ { name }) =>
    !isCode(name) &&
    !EXAMPLE.test(name.replace(/^[^/]*\//, "")) &&
    puzzleIn(name) === puzzleIn(main.name);
  return others.filter(isOwn).sort((one, other) => other.text.length - one.text.length);
}
