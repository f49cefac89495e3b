// What a solver's text says about it: its language, its puzzle, and the command that judges it.

import { ENDINGS, puzzleIn } from "./project.js";

/** @import { Language, Solver } from "./model.js" */
/** @import { Puzzle, SolverFile } from "./replies.js" */

/**
 * Lines that are typical of each. One of another language is rare, and so counts for much.
 * @type {[Language, RegExp, number][]}
 */
const SIGNS = [
  [
    "python",
    /^\s*(from \S+ import |import [\w., ]+\s*$|print\b|(def|for|while|if|with) .*:\s*$)/gm,
    1,
  ],
  ["javascript", /^\s*(const|let|var|function|import .* from) |console\.log|require\(|=> /gm, 1],
  [
    "other",
    /^\s*(#include|using System|package \w+|(pub )?fn \w+|func \w+|fun \w+|public (static|class)|end\s*$|\w+ :: )/gm,
    100,
  ],
];

/** @param {string} name */
export function isSourceFile(name) {
  return Object.values(ENDINGS).some((ending) => ending.test(name));
}

/**
 * @param {Solver} solver
 * @returns {Language}
 */
export function languageOf({ language, files: [main] }) {
  const byName = SIGNS.find(([language]) => ENDINGS[language].test(main.name));
  const score = (/** @type {(typeof SIGNS)[0]} */ [, sign, weight]) =>
    (main.text.match(sign)?.length ?? 0) * weight;
  return language ?? (byName ?? SIGNS.toSorted((one, other) => score(other) - score(one))[0])[0];
}

/**
 * @param {Solver} solver
 * @returns {Puzzle}
 */
export function puzzleOf({ puzzle, files }) {
  // Day 17 cannot be solved without MD5, but a helper may have that for other days.
  const hasMd5 = files.some((file) => /md5/i.test(file.text));
  return (
    puzzle ??
    puzzleIn(files[0].name) ??
    (hasMd5 && !/portal|\bZZ\b/.test(files[0].text) ? "vault" : "maze")
  );
}

/**
 * The solver's files. A pasted one gets a name.
 * @param {Solver} solver
 * @returns {SolverFile[]}
 */
export function filesOf(solver) {
  const [main, ...helpers] = solver.files;
  const name =
    main.name ||
    { python: "solver.py", javascript: "solver.js", other: "solver" }[languageOf(solver)];
  return [{ ...main, name }, ...helpers];
}

/**
 * @param {Puzzle} puzzle
 * @param {string} solverCommand
 */
export function judgeCommand(puzzle, solverCommand = "YOUR COMMAND") {
  return `${puzzle === "maze" ? "day20-donut" : "day17-vault"} judge -- ${solverCommand}`;
}

/**
 * What runs `solver` at a shell, if its language is known.
 * @param {Solver} solver
 * @param {boolean} isPython2
 */
export function commandOf(solver, isPython2) {
  const name = filesOf(solver)[0].name.replace(/.*\//, "");
  const word = /^\w[\w.-]*$/.test(name) ? name : `'./${name.replaceAll("'", "'\\''")}'`;
  const program = {
    python: isPython2 ? "python2" : "python3",
    javascript: name.endsWith("ts") ? "npx tsx" : "node",
    other: "",
  }[languageOf(solver)];
  return program ? `${program} ${word}` : undefined;
}
