// A solver is a project: its folder opens, its packages load, and no file of it is lost.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { unzipSync } from "fflate";
import { file, solver } from "./site.js";
import { files, onPage, SAMPLE, userOf } from "./user.js";

const temporary = mkdtempSync(join(tmpdir(), "projects"));
after(() => rmSync(temporary, { recursive: true }));

/** Playwright cannot give Firefox a folder, so this does what its chooser would. */
function chooseFolder(texts) {
  const value = Object.entries(texts).map(([name, text]) =>
    Object.defineProperty(new File([text], name), "webkitRelativePath", { value: `aoc/${name}` }),
  );
  const chooser = document.getElementById("folder-chooser");
  Object.defineProperty(chooser, "files", { value, configurable: true });
  chooser.dispatchEvent(new Event("change"));
}

/** The same for a drop. As in a browser, a folder's entries come a few at a time. */
function dropFolder(texts) {
  const entryOf = (path) => {
    const below = Object.keys(texts).filter((name) => `/aoc/${name}`.startsWith(`${path}/`));
    const unread = [
      ...new Set(
        below.map((name) => `/aoc/${name}`.split("/", path.split("/").length + 1).join("/")),
      ),
    ];
    return {
      fullPath: path,
      name: path.split("/").at(-1),
      isFile: below.length === 0,
      isDirectory: below.length > 0,
      file: (take) => take(new File([texts[path.slice("/aoc/".length)]], path)),
      createReader: () => ({ readEntries: (take) => take(unread.splice(0, 1).map(entryOf)) }),
    };
  };
  const event = new Event("drop", { bubbles: true });
  const items = [{ webkitGetAsEntry: () => entryOf("/aoc") }];
  event.dataTransfer = { files: [new File([], "aoc")], items };
  document.body.dispatchEvent(event);
}

function written(texts) {
  const folder = join(mkdtempSync(join(temporary, "one")), "aoc");
  for (const [name, text] of Object.entries(texts)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function openFolder({ page, see }, texts, main) {
  if (process.env.FIREFOX) await page.evaluate(chooseFolder, texts);
  else await page.setInputFiles("#folder-chooser", written(texts));
  await see("#shown-file", `▶ aoc/${main}`);
}

async function drop(page, texts) {
  if (process.env.FIREFOX) return page.evaluate(dropFolder, texts);
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [written(texts)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 20, data });
}

const fileNames = (page) => page.locator("#shown-file option").allTextContents();

onPage("a repository gives its solver, its package and its input", async (user, site) => {
  const search = solver("vault.py").replace('"qtetzkpl"', "read()");
  await openFolder(
    user,
    {
      "y2016/day16.py": "print(16)",
      "y2016/day17.py": `from .tools import read\n${search}`,
      "y2016/tools/__init__.py": "from lib.reading import read",
      "y2016/inputs/17.txt": "qtetzkpl\n",
      "y2017/day17.py": "print(2017)",
      "lib/unused.py": "",
      "lib/reading.py": `import networkx, numpy, sortedcontainers\nfrom more_itertools import one
def read():\n    assert numpy.eye(2).sum() == len(networkx.path_graph(2))\n    return one(open("inputs/17.txt")).strip()`,
    },
    "y2016/day17.py",
  );
  assert.deepEqual((await fileNames(user.page)).slice(1), [
    "aoc/lib/reading.py",
    "aoc/y2016/inputs/17.txt",
    "aoc/y2016/tools/__init__.py",
  ]);
  await user.see("#reading", "qtetzkpl");
  assert.ok(!site.requests.some((url) => url.endsWith(".whl")));
  assert.match(await user.run(), /Part 1 is right on your input.*Part 2 is right on your input/s);
});

onPage("a package elsewhere in the project is imported, unless there are two", async (user) => {
  const search = solver("vault.py").replace('"qtetzkpl"', "tools.read()");
  const tools = 'def read():\n    return open("input.txt").read().strip()';
  const project = { "2016/day17.py": `import tools\n${search}`, "src/tools/__init__.py": tools };
  await openFolder(user, project, "2016/day17.py");
  assert.match(await user.run(), /Part 1 is right.*Part 2 is right/s);

  await openFolder(user, { ...project, "old/tools.py": tools }, "2016/day17.py");
  await user.see("#shown-file", "aoc/old/tools.py");
  assert.match(await user.run(), /Not run.*module tools, which Python does not find/s);
});

onPage("a folder that is dropped opens without its other days and packages", async (user) => {
  // Chromium lists a hundred entries at a time.
  const others = Array.from({ length: 150 }, (_, index) => [
    `2019/day3${"x".repeat(index)}.js`,
    "",
  ]);
  await drop(user.page, {
    ...Object.fromEntries(others),
    "2019/day20.js": solver("maze.js"),
    "2019/day20.txt": SAMPLE,
    "node_modules/day20/index.js": "",
  });
  await user.see("#reading", "27 portal pairs");
  assert.deepEqual(await fileNames(user.page), ["▶ aoc/2019/day20.js", "aoc/2019/day20.txt"]);
});

onPage("TypeScript runs with its packages, and another file can start it", async (user, site) => {
  const main = `import { md5 } from "js-md5";\nimport { last } from "ramda";\nimport { DOORS, type Room } from "../lib/doors.js";
const passcode: string = "qtetzkpl";
const rooms: Room[] = [[0, 0, ""]];
const found: string[] = [];
for (const [x, y, path] of rooms) {
  if (x + y === 6) found.push(path);
  else DOORS.forEach(([door, dx, dy], index) => {
    if (md5(passcode + path)[index] > "a" && [x + dx, y + dy].every((at) => at >= 0 && at < 4)) rooms.push([x + dx, y + dy, path + door]);
  });
}
console.log("Part 2:", last(found)?.length);`;
  const doors = `export type Room = [number, number, string];\nexport const DOORS = [["U", 0, -1], ["D", 0, 1], ["L", -1, 0], ["R", 1, 0]] as const;`;
  const other = `console.log(require("lodash").range(3));`;
  await openFolder(user, { "17/a.js": other, "17/b.ts": main, "lib/doors.ts": doors }, "17/a.js");
  await user.choose("#shown-file", { label: "aoc/17/b.ts" });
  await user.press("Start with this file");
  assert.ok(!site.requests.some((url) => url.includes("ramda")));
  assert.match(await user.run(), /Part 2 is right on your input/);
});

onPage("a file that is lacking is asked for by name, and overwrites none", async (user) => {
  const { page, paste, type, run, press, see } = user;
  await type(SAMPLE);
  const source = solver("maze.js").replace(/fs\.readFileSync\(.*?"utf8"\)/, 'require("./lib")()');
  await page.setInputFiles("#solver-chooser", files({ "index.js": source }));
  await see("#solver", "require");
  assert.match(await run(), /Not run.*needs the file lib,/s);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Add your lib")]);
  const helper = 'module.exports = () => require("fs").readFileSync("maze").toString();';
  await chooser.setFiles(files({ "index.js": helper }));
  await see("#shown-file", "lib/index.js");
  assert.match(await run(), /Part 1 is right on your input.*Part 2 is right/s);

  page.once("dialog", (dialog) => dialog.accept("util/index.js"));
  await page.setInputFiles("#helper-chooser", files({ "index.js": "// another" }));
  await see("#shown-file", "util/index.js");
  const [download] = await Promise.all([page.waitForEvent("download"), press("Save the solver")]);
  const saved = unzipSync(readFileSync(await download.path()));
  assert.deepEqual(
    Object.values(saved).map((bytes) => `${Buffer.from(bytes)}`),
    [source, helper, "// another"],
  );

  // Another solver gets none of these files.
  await paste("print(1)");
  assert.ok(await page.isHidden("#solver-files"));
});

onPage("a helper that is pasted over stays on the list", async (user) => {
  const { page, paste, choose, see, reload } = user;
  await page.setInputFiles(
    "#solver-chooser",
    files({ "main.py": "import tools", "tools.py": "precious = 1" }),
  );
  await see("#shown-file", "tools.py");
  await choose("#shown-file", { label: "tools.py" });
  await paste("print('something else')");
  await reload();
  await choose("#solvers", { index: 1 });
  await choose("#shown-file", { label: "tools.py" });
  await see("#solver", "precious = 1");
});

onPage("a solver that is too large for localStorage is kept, in every tab", async (user) => {
  const second = userOf(await user.page.context().newPage());
  await second.page.goto(user.page.url());
  const texts = Array.from({ length: 24 }, (_, index) => [`${index}.py`, "x = 1\n".repeat(45_000)]);
  await user.page.setInputFiles("#solver-chooser", files(Object.fromEntries(texts)));
  await second.see("#solvers", "45000 lines");
  await user.page.bringToFront();
  await user.reload();
  assert.equal((await fileNames(user.page)).length, 24);
});

// The page of commit 2faa0c5 wrote that file.
onPage("version 4 of the storage opens", async ({ page, reload, see, choose, run }) => {
  const written = JSON.parse(file("crates/aoc-web/tests/storage-version-4.json"));
  await page.evaluate((items) => Object.assign(localStorage, items) && null, written);
  for (const _ of ["as migrated", "as stored anew"]) {
    await reload();
    await see("#reading", "qtetzkpl");
    await see("#finding", "705 is wrong");
    await see("#solver", "len(found[-1]) + extra");
    assert.deepEqual(await fileNames(page), ["▶ solver.py", "tools.py"]);
  }
  assert.match(await run(), /The last failure still fails/);
  await choose("#solvers", { index: 1 });
  await see("#solver", "console.log(1)");
});
