// Plays a person who has only the page, to measure how soon it finds their mistake, and to list
// every cause that it names on the way.
// Usage: node tests/person.js INPUT PART:SOLVER.py...
// Each solver reads input.txt, and is wrong in that part. It prints its answers last, or by label.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { launch, serve, settled } from "./site.js";

/** A failure counts as found in time if it comes within this many replies. */
const IN_TIME = 5;
const MAX_REPLIES = 25;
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

/** Types `answer`, and stands by it if the page asks whether it is the right line. */
async function enter(page, id, answer) {
  await page.fill(id, answer);
  await page.press(id, "Enter");
  await settled(page);
  const confirm = page.getByRole("button", { name: "My solver gives it" });
  if (await confirm.isVisible()) await confirm.click();
  await settled(page);
}

async function narrowDown(page, solver, part) {
  const own = readFileSync(inputFile, "utf8");
  await page.fill("#input", own);
  await page.selectOption("#part", part);
  await enter(page, "#given", run(solver, part, own));
  const outcome = { failsAfter: undefined, causes: new Map() };
  for (let replies = 1; replies <= MAX_REPLIES && (await page.isVisible("#reply")); replies++) {
    await enter(page, "#reply", run(solver, part, await page.textContent("#narrow-input")));
    if (await page.isVisible("text=It fails on a small input")) outcome.failsAfter ??= replies;
    const causes = page
      .locator(".card", { hasText: "The cause:" })
      .locator("li > code:first-child");
    for (const name of await causes.allTextContents()) {
      if (!outcome.causes.has(name)) outcome.causes.set(name, replies);
    }
  }
  return outcome;
}

const browser = await launch();
const site = await serve();
let found = 0;
for (const argument of solvers) {
  const [, part, solver] = argument.match(/^([12]):(.*)/);
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(site.url);
  const { failsAfter, causes } = await narrowDown(page, solver, part);
  if (failsAfter <= IN_TIME) found += 1;
  const named = [...causes].map(([name, replies]) => `, ${name} after ${replies}`).join("");
  console.log(
    `${basename(solver)}: ${failsAfter ? `fails after ${failsAfter}` : "no failure"}${named}`,
  );
  await page.close();
}
console.log(`Found within ${IN_TIME} replies: ${found} of ${solvers.length}`);
await browser.close();
site.close();
rmSync(folder, { recursive: true });
