// A program does what it does at home, or the page says that it lacks something. Home is the real Node or CPython.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { file } from "./site.js";
import { onPage } from "./user.js";

const INPUT = "abc\ndef\n";
const BESIDE = [
  { name: "input.txt", text: INPUT },
  {
    name: "tla.mjs",
    text: 'import fs from "fs/promises";\nexport const input = await fs.readFile("input.txt");',
  },
];

/** A heading has the program's name. It says `lacks` if the page may lack something for that. */
function programsOf(runtime, ending) {
  const pieces = `${file(`crates/aoc-web/tests/programs/${runtime}.txt`)}`.split(/^#--- /m);
  return pieces.slice(1).map((piece) => {
    const [, name, lacks, text] = piece.match(/^(\S+)( lacks)?\n(.*)/s);
    const main = { name: `solver${name.match(/\.\w+$/)?.[0] ?? ending}`, text };
    return { name, lacks: Boolean(lacks), files: [main, ...BESIDE] };
  });
}

function atHome(command, files) {
  const cwd = mkdtempSync(join(tmpdir(), "home"));
  for (const { name, text } of files) writeFileSync(join(cwd, name), text);
  const script = `${command} ${files[0].name} < input.txt | cat; exit \${PIPESTATUS[0]}`;
  const { stdout, status } = spawnSync("bash", ["-c", script], { cwd, encoding: "utf8" });
  rmSync(cwd, { recursive: true });
  return { stdout, hasFinished: status === 0 };
}

async function runAll([runtime, programs, stdin]) {
  const { Runner } = await import("./runner.js");
  const runner = new Runner(() => {});
  const outcomes = [];
  for (const { files } of programs) {
    const task = { files, stdin, argument: null, limitMs: 20e3, outputLimit: 1e6, maxHashed: 0 };
    outcomes.push(await runner.run(runtime, task, new AbortController().signal));
  }
  return outcomes;
}

for (const [runtime, command, ending] of [
  ["javascript", "node", ".js"],
  ["python", "python3", ".py"],
]) {
  onPage(`programs in ${runtime} do what they do at home`, async ({ page }) => {
    const programs = programsOf(runtime, ending);
    const outcomes = await page.evaluate(runAll, [runtime, programs, INPUT]);
    const differences = programs.flatMap(({ name, lacks, files }, index) => {
      const { stdout, stderr, end } = outcomes[index];
      if (lacks && JSON.stringify(end).includes("lacks")) return [];
      const expected = atHome(command, files);
      const isAlike = stdout === expected.stdout && (end === "finished") === expected.hasFinished;
      return isAlike ? [] : JSON.stringify({ name, expected, stdout, end, stderr });
    });
    assert.equal(differences.join("\n"), "");
  });
}
