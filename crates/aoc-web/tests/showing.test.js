// The page shows what the solver did: its line, its variables and its search.

import assert from "node:assert/strict";
import { solver } from "./site.js";
import { onPage } from "./user.js";

const vault = (old, changed) =>
  solver("vault.py")
    .replace(old, changed)
    .replace("print(found", 'print("Part 1:", found')
    .replace("print(len", 'print("Part 2:", len');

onPage("a first visitor tries the buggy solvers", async (user, site) => {
  const { page, press, roundEnd, see, isInView } = user;
  await see("#samples", "Paste your input");
  assert.ok(!site.requests.some((url) => /wasm|python\/|javascript\//.test(url)));
  await page.click("#sample-vault");
  await page.locator("#round[aria-busy=true]").waitFor();
  assert.match(await roundEnd(), /It hashed \w+, through a locked door, at line 13 of vault\.py/);
  await see(".marked", "paths[0]");
  assert.equal(await page.locator(".tree .is-wrong").count(), 1);
  assert.ok(await isInView("#verdicts"));

  await press("Clear the solver");
  await page.click("#sample-maze");
  await page.locator("#round[aria-busy=true]").waitFor();
  assert.match(await roundEnd(), /negative-levels/);
});

onPage(
  "a failure plays once it is seen, and again when that is asked for",
  async ({ page, paste, run, press, see }) => {
    await paste(solver("maze.js").replace("return distance", "return distance + 1"));
    await run();
    await page.locator("#frame").scrollIntoViewIfNeeded();
    await see("#position", /Step [1-9]/);
    await page.fill("#scrub", "0");
    await see("#play", "Play");
    await press("See it solved");
    await see("#position", /Step [1-9]/);
  },
  { replaced: { "player.js": (source) => source.replace("stillness.matches", "false") } },
);

onPage("a search is found to miss a room, or to be sound", async ({ paste, run }) => {
  await paste(vault("path + door))", "path + door))\n            if len(path) == 4: break"));
  assert.match(await run(), /It never hashed \w+, though open doors lead/);
  await paste(vault("len(found[-1])", "len(found[-1]) + 3"));
  assert.match(await run(), /its search is sound/);
  await paste(solver("vault.mjs").replace('> "a"', '>= "a"'));
  assert.match(await run(), /It hashed \w+, through a locked door, at line \d+ of solver\.js/);
});

onPage("a solver that never ends has its line marked, and its variables shown", async (user) => {
  const { page, paste, run, roundEnd, see } = user;
  await paste(
    "def dive(rows):\n    level, paths = 0, [rows]\n    while rows: level += 1\n\ndive(list(open('input.txt')))",
  );
  await page.press("#solver", "Control+Enter");
  assert.match(
    await roundEnd(),
    /does not end.*line 3 of solver\.py, in dive.*rows = list of \d+ items\nlevel = \d{4,}\npaths = list of 1 item(?!s)/s,
  );
  await see(".marked", "while rows");

  await paste(solver("vault.mjs").replace("console.log", "\nwhile (found.length > 0);\n$&"));
  assert.match(await run(), /does not end.*When it was stopped/s);
  await see(".marked", "while (found.length > 0);");
});
