// The page runs a solver, and says what the judge says.

import assert from "node:assert/strict";
import { solver } from "./site.js";
import { files, onPage, SAMPLE } from "./user.js";

onPage("a bug in Python is shown, tried first, and seen to be fixed", async (user, site) => {
  const { page, paste, press, run, see, reload, isInView } = user;
  const counting = (extra) =>
    solver("vault.py").replace("len(found[-1])", `len(found[-1]) + ${extra}`);
  await paste(counting(8));
  assert.ok(!site.requests.some((url) => url.includes("python/")));
  assert.match(
    await run(),
    /Part 2 is wrong.*Part 1 is right.*passcode-counted.*in place of qtetzkpl/s,
  );
  await press("See it solved");
  await see("#working", "in the vault");
  assert.ok(await isInView("#failing"));
  assert.doesNotMatch(await page.textContent("body"), /706/);

  await reload();
  await paste(counting(1));
  assert.match(await run(), /The last failure still fails/);
  // It now takes an argument, and checks that no run sees what another has left.
  const marks = "import sys, string\nassert not hasattr(string, 'mark')\nstring.mark = 1\n";
  await paste(marks + solver("vault.py").replace('"qtetzkpl"', "sys.argv[1]"));
  await see("#outdated", "earlier version");
  assert.match(await run(), /The last failure is fixed.*your solver is right.*its first argument/s);
});

onPage(
  "a bug in JavaScript is found through its helper, and plays in the picture",
  async (user) => {
    const { page, paste, type, run, see } = user;
    const source = solver("maze.js").replace("return distance", "return distance + isNested");
    await type(SAMPLE);
    await paste(source.replace(/fs\.readFileSync\(.*?"utf8"\)/, 'require("../lib/read")()'));
    assert.match(await run(), /Not run.*needs the file \.\.\/lib\/read/s);
    const helper = 'module.exports = () => require("fs").readFileSync("maze").toString();';
    await page.setInputFiles("#helper-chooser", files({ "read.js": helper }));
    await page.locator("#solver-files").waitFor();
    assert.match(await run(), /Part 2 is wrong.*Part 1 is right on your input.*off-by-one/s);
    await see("#position", /Step 0 of \d+/);
    assert.doesNotMatch(await page.textContent("body"), /6122/);
  },
);

onPage("a right module of JavaScript passes", async ({ paste, run }) => {
  await paste(solver("vault.mjs"));
  assert.match(await run(), /Part 1 is right.*Part 2 is right.*your solver is right/s);
});

onPage(
  "where the answer cannot be told, the user is asked",
  async ({ page, paste, press, reload, run, roundEnd, isInView }) => {
    const printing =
      'console.log("Part 1:", found[0]); console.log("<img src=x> so far", found.at(-1)?.length); console.log(found.at(-1)?.length + 1);';
    await paste(solver("vault.mjs").replace(/console\.log.*/, printing));
    assert.match(await run(), /Which is your solver's answer to part 2\?.*<img src=x> so far/s);
    assert.equal(await page.locator("img[src]").count(), 0);
    assert.ok(await isInView("#question"));
    await page.locator("#question button").filter({ hasText: /^\d+$/ }).click();
    assert.match(await roundEnd(), /Part 2 is wrong.*off-by-one/s);
    await reload();
    assert.match(await run(), /^(?!.*Which is).*Part 2 is wrong/s);
    await press("Ask again");
    assert.match(await run(), /Which is your solver's answer/);
  },
);

onPage(
  "an error has its line, and what the page lacks is not the solver's fault",
  async ({ page, paste, run }) => {
    const cases = [
      ["import scipy\nprint(1)", /Not run.*module scipy.*day20-donut judge -- python3 solver\.py/s],
      [
        "from hashlib import md5\nprint 'hello'",
        /Not run.*Python 2.*day17-vault judge -- python2/s,
      ],
      ["print(1)\nprint((2)", /Not run.*syntax error.*line 2/s],
      ["rows = open('in').read()\nprint({}[len(rows)])", /Part 1 is wrong.*line 2.*KeyError/s],
      ['const _ = require("immutable");', /Not run.*package immutable.*judge -- node solver\.js/s],
      ['require("os").cpus();', /Not run.*os\.cpus/s],
      ["<?php\necho strlen(file_get_contents('input.txt'));", /Not run.*another language/s],
      ["const a = 1;\nconst b = (;\nconst c = 2;", /Not run.*syntax error.*line 2: const b/s],
      [
        'const text = require("fs").readFileSync("in");\ntext.no.such;',
        /Part 1 is wrong.*TypeError.*line 2: text/s,
      ],
      [
        "#include <stdio.h>\nint main() {}",
        /only Python, JavaScript and TypeScript.*judge -- YOUR COMMAND/s,
      ],
    ];
    for (const [source, expected] of cases) {
      await paste(source);
      assert.match(await run(), expected);
    }

    const main = "from helper import passcode\nprint('Part 2:', len(passcode))";
    const helper = "from aocd import *\npasscode = data\nsubmit(1)";
    await page.setInputFiles("#solver-chooser", files({ "helper.py": helper, "main.py": main }));
    await page.locator("#solver-files").waitFor();
    assert.match(await run(), /Part 2 is wrong.*Part 1 is missing/s);
  },
);
