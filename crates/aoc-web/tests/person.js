// Plays a person who has only the page, to measure how soon it finds their mistake.
// Usage: node tests/person.js INPUT PART:SOLVER.py...
// Each solver reads input.txt, and is wrong in that part. It prints its answers last, or by label.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { launch, serve } from "./site.js";

const MAX_INPUTS = 5;
const LABELS = [
  /(?:part (?:1|one)|p1|shortest|flat).*/gi,
  /(?:part (?:2|two)|p2|longest|recursive).*/gi,
];
const [inputFile, ...solvers] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "person"));

/** What the person types, having run `solver` on `input`. */
function run(solver, part, input) {
  writeFileSync(join(folder, "input.txt"), input);
  const { stdout, status, error } = spawnSync("python3", [resolve(solver)], {
    cwd: folder,
    encoding: "utf8",
    timeout: 5000,
    maxBuffer: 1e8,
  });
  const text = stdout.replaceAll(/\(.*?\)/g, "").trim();
  const lines = text.split("\n").slice(-2);
  const line =
    text
      .match(LABELS[part - 1])
      ?.at(-1)
      .replace(/^part \d|^p\d/i, "") ?? lines[part - 1];
  const answer = line
    ?.match(/-?\d+|\w*[UDLR]{4,}|None|no path|no way/)?.[0]
    .replace("no way", "none");
  return answer ?? (error ? "hang" : status ? "crash" : "none");
}

const [browser, site] = [await launch(), await serve()];
let found = 0;
for (const argument of solvers) {
  const [, part, solver] = argument.match(/^([12]):(.*)/);
  const [page, own] = [await browser.newPage(), readFileSync(inputFile, "utf8")];
  await page.goto(site.url);
  await page.fill("#input", own);
  await page.selectOption("#part", part);
  await page.fill("#given", run(solver, part, own));
  await page.press("#given", "Enter");
  let [inputs, result] = [0, ""];
  while (inputs < MAX_INPUTS && !/Cause:|It fails/.test(result)) {
    await page.locator("#narrow-task", { hasText: `input ${inputs + 1}:` }).waitFor();
    await page.fill("#reply", run(solver, part, await page.textContent("#narrow-input")));
    await page.press("#reply", "Enter");
    inputs += 1;
    await page
      .locator("#narrow-task", { hasText: `input ${inputs}:` })
      .waitFor({ state: "hidden" });
    result = await page.textContent("#narrow-result");
  }
  found += Number(/Cause:|It fails/.test(result));
  console.log(`${basename(solver)}, after ${inputs}: ${result}`);
  await page.close();
}
console.log(`Found within ${MAX_INPUTS} inputs: ${found} of ${solvers.length}`);
await browser.close();
site.close();
rmSync(folder, { recursive: true });
