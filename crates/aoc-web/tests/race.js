// A benchmark: how long a round takes on the page, as a multiple of `judge` on the same solver.
//
// It needs the built page, `cargo build --release`, python3 and a browser.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launch, pathOf, serve, solver } from "./site.js";

const MAX_RATIO = 3;
/** The real interpreter, and not a version manager's slow stand-in for it. */
const PYTHON = `${spawnSync("python3", ["-c", "import sys; print(sys.executable)"]).stdout}`.trim();
/** Each has its file, and the text there that gives an answer. */
const SOLVERS = [
  ["maze.py", "return distances[state]"],
  ["maze.js", "return distance"],
  ["vault.py", "len(found[-1])"],
  ["vault.mjs", "?.length"],
];

function secondsOfJudge(name, source) {
  const folder = mkdtempSync(join(tmpdir(), "race"));
  writeFileSync(join(folder, name), source);
  const program = pathOf(
    `target/release/${name.startsWith("maze") ? "day20-donut" : "day17-vault"}`,
  );
  const command = ["judge", "--", name.endsWith(".py") ? PYTHON : process.execPath, name];
  const started = performance.now();
  const { status } = spawnSync(fileURLToPath(program), command, { cwd: folder });
  const seconds = (performance.now() - started) / 1000;
  rmSync(folder, { recursive: true });
  if (status !== 0 && status !== 1) throw new Error(`judge gave no verdict on ${name}`);
  return seconds;
}

async function secondsOfPage(page, name, source) {
  await page.click("#clear-solver");
  await page.setInputFiles("#solver-chooser", {
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(source),
  });
  await page.locator("#samples").waitFor({ state: "hidden" });
  const started = performance.now();
  await page.click("#run");
  await page.locator("#round[aria-busy=false]").waitFor({ timeout: 0 });
  return (performance.now() - started) / 1000;
}

const [browser, site] = await Promise.all([launch(), serve()]);
const page = await browser.newPage();
await page.goto(site.url);
for (const [name, answer] of SOLVERS) {
  await secondsOfPage(page, name, "// Its runtime is loaded first.");
  for (const [kind, slip] of [
    ["right", ""],
    ["wrong", " + 1"],
  ]) {
    const source = solver(name).replace(answer, answer + slip);
    const [onPage, byJudge] = [
      await secondsOfPage(page, name, source),
      secondsOfJudge(name, source),
    ];
    const ratio = onPage / byJudge;
    const times = `${onPage.toFixed(1)} s and ${byJudge.toFixed(1)} s`;
    console.log(
      `${name}, ${kind}: ${times}, ${ratio.toFixed(1)} times as long (at most ${MAX_RATIO})`,
    );
    if (ratio > MAX_RATIO) process.exitCode = 1;
  }
}
await browser.close();
site.close();
