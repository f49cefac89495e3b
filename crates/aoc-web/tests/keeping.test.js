// The page keeps the user's work.

import assert from "node:assert/strict";
import { file } from "./site.js";
import { EXAMPLE, onPage, SAMPLE, userOf } from "./user.js";

const SMALL = `${file("crates/day20-donut/inputs/example1.txt")}`;

const store = (page, items) =>
  page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, value);
  }, Object.entries(items));

async function listedTexts({ page, choose }) {
  const count = await page.locator("#inputs option:not([hidden])").count();
  const texts = [];
  for (let index = 1; index <= count; index++) {
    await choose("#inputs", { index });
    texts.push(await page.inputValue("#input"));
  }
  return texts;
}

onPage("Clear only empties the box, and entries are removed singly", async (user) => {
  const { page, press, see, reload, type, choose } = user;
  await type(SAMPLE);
  await press("Clear");
  await type(EXAMPLE);
  const labels = await page.locator("#inputs option:not([hidden])").allTextContents();
  assert.match(labels[1], /^2: ZLXWCZPQ…, 37 lines/);
  await press("Remove this input");
  await type("qtetzkpl");
  await press("Put it back");
  await see("#reading", "13 portal pairs");
  await choose("#inputs", { index: 1 });
  await press("Remove this input");
  await reload();
  assert.deepEqual(await listedTexts(user), [EXAMPLE, "qtetzkpl"]);
});

onPage("removing all asks first", async ({ page, press, see, reload, type, paste }) => {
  await store(page, { "another-page": "stays" });
  await type("qtetzkpl");
  await paste("print(1)");
  await press("Remove all that is stored");
  await press("Keep them");
  await reload();
  await press("Remove all that is stored");
  await see("#removing-all", "Remove 1 solver and 1 input");
  await press("Remove them");
  const keys = () => [...Object.keys(localStorage), ...Object.keys(sessionStorage)];
  assert.deepEqual(await page.evaluate(keys), ["another-page"]);
  await reload();
  assert.equal(await page.inputValue("#input"), "");
  assert.ok((await page.isVisible("#samples")) && (await page.isHidden("#solvers")));
});

onPage(
  "a solver that is pasted over stays on the list",
  async ({ page, paste, press, choose, code, reload }) => {
    await paste("print(1)");
    await page.locator("#solver").pressSequentially(" # typed");
    await paste("console.log(2)");
    assert.equal(await page.inputValue("#language"), "javascript");
    await choose("#language", "python");
    await reload();
    assert.equal(await page.inputValue("#language"), "python");
    await press("Remove this solver");
    await choose("#solvers", { index: 1 });
    assert.match(await code(), /^(?=.*print\(1\)).* # typed/);
    assert.equal(await page.locator("#solvers option:not([hidden])").count(), 1);
  },
);

onPage("no scrap or example pushes an input out", async (user) => {
  const { page, press, see, type, openFile, reload } = user;
  await press("Maze example 3");
  // It starts as the example does.
  await type(SAMPLE);
  await press("Watch part 1");
  await see("#maze-spoiler", "gives away");
  await openFile(Buffer.from("\0\0\0"));
  await see("#reading", "not text");
  await page.fill("#input", "");
  await page.locator("#input").pressSequentially("scrap");
  await press("Passcode example 1");
  await reload();
  assert.deepEqual(await listedTexts(user), [SAMPLE, "\0\0\0", "scrap"]);
});

onPage("two tabs keep their own inputs", async (first) => {
  await first.type(SAMPLE);
  const second = userOf(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.type("qtetzkpl");
  await first.page.bringToFront();
  await first.reload();
  assert.equal(await first.page.inputValue("#input"), SAMPLE);
  assert.deepEqual(await listedTexts(first), [SAMPLE, "qtetzkpl"]);
});

onPage("replies outlive other answers and inputs", async (user) => {
  const { page, press, see, type, check, reply, choose, reload } = user;
  await type(EXAMPLE);
  await check(2, "700");
  await reply("2");
  await check(2, "396");
  await reload();
  await see("#finding", "396 is right");
  assert.ok(await page.isHidden("#narrow"));
  await press("Fresh maze");
  await check(1, "3");
  await choose("#inputs", { index: 1 });
  await choose("#earlier", { label: "Part 2: 700, with replies" });
  await see("#narrow-result", "your solver says 2");
});

onPage("an input that cannot be stored is named", async ({ page, see, openFile, reload }) => {
  await openFile(Buffer.from(SAMPLE + "\n".repeat(6 << 20)));
  await see("#reading", "27 portal pairs");
  await see("#unstored", "gone after a reload");
  await reload();
  await see("#input-fault", "could not store");
  assert.equal(await page.inputValue("#input"), "");
});

// The pages of commits 4df572f, 900fb3d and b1cc034 wrote that file. The tests after it have rarer states.
const WRITTEN = JSON.parse(file("crates/aoc-web/tests/storage-versions-1-to-3.json"));
for (const [version, items] of Object.entries(WRITTEN)) {
  onPage(`what the page of version ${version} stored opens`, async (user) => {
    const { page, see, reload, choose } = user;
    await store(page, items);
    await reload();
    if (version === "1") return see("#reading", "qtetzkpl");
    await see("#reading", "ihgpwlah");
    await choose("#inputs", { index: 1 });
    await see("#reading", "qtetzkpl");
    await see("#finding", "705 is wrong for part 2");
    await see("#narrow-result", "your solver says 1");
  });
}

onPage("version 1 of the storage opens", async ({ page, see, reload }) => {
  await store(page, { "aoc-input": EXAMPLE });
  for (const _ of ["as migrated", "as stored anew"]) {
    await reload();
    await see("#reading", "13 portal pairs");
    assert.equal(await page.inputValue("#input"), EXAMPLE);
  }
});

onPage("version 2 of the storage opens", async (user) => {
  const { page, see, reload, choose } = user;
  const two = `${SAMPLE}\n\n${EXAMPLE}`;
  const notes = { input: `1\n${two}`, part: 2, answer: "700", replies: [[SMALL, "2"]] };
  await store(page, {
    "aoc-input": "ihgpwlah",
    "aoc-borrowed": "borrowed",
    "aoc-kept": "qtetzkpl",
    "aoc-narrowing": JSON.stringify(notes),
  });
  await reload();
  await see("#reading", "ihgpwlah");
  await reload();
  assert.deepEqual(await listedTexts(user), [two, "qtetzkpl", "ihgpwlah"]);
  await choose("#inputs", { index: 1 });
  await see("#reading", "13 portal pairs");
  await see("#finding", "700 is wrong for part 2");
  await see("#narrow-result", "your solver says 2");
  assert.equal(await page.textContent("#failing"), SMALL);
});

onPage("version 3 of the storage opens", async (user) => {
  const { page, see, reload, choose } = user;
  // It could hold many replies, and some to texts that are no maze.
  const replies = [...Array(6).fill([SMALL, "26"]), ["#a twin", "5"], [EXAMPLE, "397"]];
  const attempt = { pick: 0, part: 2, answer: "700", isMeant: false, replies, allowance: 10 };
  const input = { id: "1700000000000-a", text: SAMPLE, isOwn: true, pick: null, asIs: false };
  const stored = JSON.stringify({
    ...input,
    attempts: [{ ...attempt, answer: "9", replies: [] }, attempt],
  });
  await store(page, {
    [`aoc-3-input-${input.id}`]: stored,
    "aoc-3-open": JSON.stringify({ id: input.id, isStored: true }),
  });
  await reload();
  await see("#narrow-result", "Part 2 should be 396, and your solver says 397");
  assert.equal(await page.evaluate((id) => localStorage[`aoc-3-input-${id}`], input.id), stored);
  await choose("#earlier", { label: "Part 2: 9" });
  await see("#finding", "9 is wrong");
});

onPage("old data that no longer fits stays", async ({ page, see, reload }) => {
  // Each line break takes two characters in version 3.
  const text = SAMPLE + "\n".repeat(3 << 20);
  await store(page, { "aoc-input": text });
  for (const _ of [1, 2]) {
    await reload();
    await see("#reading", "27 portal pairs");
  }
  assert.equal(await page.evaluate(() => localStorage["aoc-input"].length), text.length);
});

onPage("the list keeps the focus when it leads back to the only input", async (user) => {
  await user.type(SMALL);
  await user.press("Passcode example 1");
  await user.page.focus("#inputs");
  await user.choose("#inputs", { index: 1 });
  await user.see("#reading", "3 portal pairs");
  assert.ok(await user.page.isVisible("#inputs"));
  assert.equal(await user.focused(), "inputs");
});

onPage("an input is saved as it was read", async ({ type, saved }) => {
  await type(`My maze:\n\n\`\`\`\n${SMALL}\`\`\`\n`);
  assert.equal(await saved("Save as text"), SMALL);
});

onPage("a message about a file comes into view", async ({ page, openFile, see }) => {
  await openFile(Buffer.from(" "));
  await see("#input-fault", "is empty");
  await page.waitForFunction(
    () => document.getElementById("input-fault").getBoundingClientRect().top < innerHeight,
  );
});
