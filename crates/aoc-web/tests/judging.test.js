// The page runs a solver, and says what the judge says.

import assert from "node:assert/strict";
import { solver } from "./site.js";
import { ON_A_LAPTOP, ON_A_PHONE, onPage, SAMPLE } from "./user.js";

const BOTH_RIGHT = /Part 1 is right.*Part 2 is right.*your solver is right/s;
const files = (texts) =>
  Object.entries(texts).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));

onPage(
  "a bug in Python is shown, tried first, and seen to be fixed",
  async ({ page, paste, type, run, see, reload }, site) => {
    const faulty = solver("maze.py").replace(
      "return distances[state]",
      "return distances[state] + is_nested",
    );
    await type(SAMPLE);
    await paste(faulty);
    assert.ok(!site.requests.some((url) => url.includes("python/")));
    assert.match(
      await run(),
      /Part 1 is right on your input.*Part 2 is wrong.*off-by-one.*fails on a small/s,
    );
    await see("#position", /Step 0 of \d+/);
    assert.doesNotMatch(await page.textContent("body"), /6122/);

    await reload();
    await paste(faulty.replace("+ is_nested", "+ 2 * is_nested"));
    assert.match(await run(), /The last failure still fails/);
    await paste(solver("maze.py").replace(/print\("Part 2.*/, ""));
    await see("#outdated", "earlier version");
  },
  ON_A_LAPTOP,
);

onPage("a bug in JavaScript is shown, and seen to be fixed", async (user) => {
  const { paste, run, press, see, isInView } = user;
  await paste(solver("vault.mjs").replace("?.length", "?.length + 8"));
  assert.match(await run(), /Part 1 is right.*Part 2 is wrong.*passcode-counted/s);
  await press("See it solved");
  await see("#working", "in the vault");
  assert.ok(await isInView("#failing"));
  await paste(solver("vault.mjs"));
  assert.match(await run(), /The last failure is fixed.*your solver is right/s);
});

onPage(
  "Python gets its input as it does at home, and each run starts clean",
  async ({ page, paste, run }) => {
    const vault = solver("vault.py");
    const marks = "import sys, string\nassert not hasattr(string, 'mark')\nstring.mark = 1\n";
    await paste(marks + vault.replace('"qtetzkpl"', "sys.argv[1]"));
    assert.match(await run(), /your solver is right.*its first argument/s);

    const main = vault.replace('passcode = "qtetzkpl"', "from helper import passcode");
    const helper = "from aocd import data, submit\npasscode = data\nsubmit(1)";
    await page.setInputFiles("#solver-chooser", files({ "helper.py": helper, "main.py": main }));
    await page.locator("#solver-files").waitFor();
    assert.match(await run(), BOTH_RIGHT);

    await paste(vault);
    assert.match(await run(), /your solver is right.*in place of qtetzkpl/s);
  },
  ON_A_PHONE,
);

onPage(
  "JavaScript gets its files and helpers",
  async ({ page, paste, run }) => {
    await paste(
      solver("maze.js").replace(/fs\.readFileSync\(.*?"utf8"\)/, 'require("../lib/read")()'),
    );
    assert.match(await run(), /Not run.*the helper file \.\.\/lib\/read/s);
    const helper = 'module.exports = () => require("fs").readFileSync(0).toString();';
    await page.setInputFiles("#helper-chooser", files({ "read.js": helper }));
    await page.locator("#solver-files").waitFor();
    assert.match(await run(), BOTH_RIGHT);
  },
  ON_A_LAPTOP,
);

onPage(
  "where the answer cannot be told, the user is asked",
  async ({ page, paste, run, roundEnd }) => {
    const printing =
      'console.log("Part 1:", found[0]); console.log("<img src=x> so far", found.at(-1)?.length); console.log(found.at(-1)?.length + 1);';
    await paste(solver("vault.mjs").replace(/console\.log.*/, printing));
    assert.match(await run(), /Which is your solver's answer to part 2\?.*<img src=x> so far/s);
    assert.equal(await page.locator("img").count(), 0);
    await page.locator("#question button").filter({ hasText: /^\d+$/ }).click();
    assert.match(await roundEnd(), /Part 2 is wrong.*off-by-one/s);
  },
);

onPage(
  "an error has its line, and what the page lacks is not the solver's fault",
  async ({ paste, run }) => {
    const cases = [
      ["import numpy\nprint(1)", /Not run.*module numpy.*day20-donut judge -- python3 solver\.py/s],
      [
        "from hashlib import md5\nprint 'hello'",
        /Not run.*Python 2.*day17-vault judge -- python2/s,
      ],
      ["print(1)\nprint((2)", /Not run.*syntax error.*line 2/s],
      ["rows = open('in').read()\nprint({}[len(rows)])", /Part 1 is wrong.*line 2.*KeyError/s],
      ['const _ = require("lodash");', /Not run.*package lodash.*judge -- node solver\.js/s],
      ['require("fs").opendirSync(".");', /Not run.*fs\.opendirSync/s],
      ["const a = 1;\nconst b = (;\nconst c = 2;", /Not run.*syntax error.*line 2: const b/s],
      [
        'const text = require("fs").readFileSync(0);\ntext.no.such;',
        /Part 1 is wrong.*TypeError.*line 2: text/s,
      ],
      ["#include <stdio.h>\nint main() {}", /only Python and JavaScript.*judge -- YOUR COMMAND/s],
    ];
    for (const [source, expected] of cases) {
      await paste(source);
      assert.match(await run(), expected);
    }
  },
  ON_A_PHONE,
);
