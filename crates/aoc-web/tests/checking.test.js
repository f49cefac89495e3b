// The page says only what it has shown.

import assert from "node:assert/strict";
import { rightAnswer } from "./site.js";
import { EXAMPLE, onPage, SAMPLE } from "./user.js";

const rightFor = async (page, part) => rightAnswer(await page.textContent("#narrow-input"), part);

onPage("a wrong answer is explained without the right one", async (user) => {
  const { page, press, see, type, check, saved, isInView } = user;
  await type(`MAZE = """${EXAMPLE}"""`);
  await see("#reading", "Took the maze from lines 1 to 37");
  await check(2, "364");
  await see("#finding", /^✗ 364 is wrong for part 2 \(too low\)\..*free-warps/);
  assert.ok(await isInView("#finding .link"));
  await press("Narrow it down ↓");
  assert.ok(await isInView("#narrow-task"));
  await see("#hints", /outer top.*day20-donut judge/s);
  await press("Watch part 2");
  await see("#maze-spoiler", "gives away the answer to part 2");
  assert.doesNotMatch(await saved("Save SVG"), /of 396/);
  assert.doesNotMatch(await page.innerText("body"), /396|`/);
  await page.click("#judge a");
  await see("#install pre", "cargo install");
  await press("Reveal part 2");
  await see("#answer-2", /^396$/);
});

onPage("a maze is narrowed down", async (user) => {
  const { page, press, see, type, check, reply, saved, reload, focused } = user;
  await type(SAMPLE);
  await check(2, "700");
  const first = await saved("Download");
  assert.equal(await page.textContent("#narrow-input"), first);
  await reply("crash");
  await see("#narrow-result", "your solver crashes");
  await press("Take back “crash”");
  await see("#narrow-task", "input 1");
  await reply("twelve");
  await see("#reply-fault", "not one number");
  assert.equal(await focused(), "reply");
  await reply("2");
  assert.ok(await page.isHidden("#narrow-ask"));
  await see("#narrow-result", /Part 2 should be \d+, and your solver says 2/);
  await reload();
  await press("Draw your own input again");
  await press("See it solved");
  await see("#position", /Step 0 of \d+ /);
  assert.equal(await page.textContent("#failing"), first);
  assert.equal(await page.inputValue("#input"), SAMPLE);
});

onPage("a passcode is narrowed down", async ({ page, see, type, check, reply }) => {
  await type("1 <p>Your puzzle input was <code>qtetzkpl</code>.</p>\n2 track('pageview');");
  await check(2, "706.0");
  await see("#finding", "706 is right for part 2. On the site, type exactly: 706");
  await check(1, "banana");
  await see("#answer-fault", "not one path");
  await check(1, "UUDD");
  const passcode = (await page.textContent("#narrow-input")).trim();
  await reply("DDDD");
  await see("#working", "in the vault");
  await see("#hashed", passcode);
  await see("#path-message", /Move \d goes down/);
});

onPage("a right solver is let go", async ({ page, see, type, check, reply, focused }) => {
  await type("qtetzkpl");
  await check(2, "705");
  for (const nonsense of ["banana", "  "]) {
    await reply(nonsense);
    await see("#reply-fault", /not one number|No answer/);
    await see("#narrow-task", "input 1");
  }
  for (const form of ["#.", "Part two: # (0 ms)", "# steps", "#.0", "#"]) {
    await reply(form.replace("#", await rightFor(page, 2)));
    await see("#narrow-result", "Your solver is right on");
  }
  await see("#narrow-result", /right on 5 small inputs.*Save as text/s);
  assert.ok(await page.isHidden("#narrow-ask"));
  assert.equal(await focused(), "narrow");
});

onPage("a reply is read as the judge reads it", async ({ page, see, type, check, reply }) => {
  await type(SAMPLE);
  await check(2, "6,122");
  await see("#finding", "6122 is right");
  await check(1, "banana");
  assert.equal(await page.textContent("#finding"), "");
  await check(1, "600");
  await reply("Part 2: 12");
  await see("#reply-fault", "is labelled part 2");
  await reply("Part 1:");
  await see("#reply-fault", "not one number");
  await reply("KeyError: 0");
  await see("#narrow-result", "your solver crashes");
});

onPage(
  "while a reply is weighed, nothing old is copied, and it can be taken back",
  async ({ page, see, type, check }) => {
    await type(SAMPLE);
    await check(2, "700");
    await page.fill("#reply", "2");
    await page.press("#reply", "Enter");
    await see("#narrow-undo", "Take back “2”");
    assert.ok(await page.isDisabled("#copy"));
    assert.equal(await page.textContent("#narrow-input"), "");
    await page.click("#narrow-undo");
    await see("#narrow-task", "input 1");
    assert.ok(await page.isEnabled("#copy"));
  },
  {
    replaced: {
      "worker.js": (source) =>
        source.replace("await ready;", "await ready; while (request.narrow?.replies.length);"),
    },
  },
);

onPage("a passcode is read beside a diagram of walls", async ({ see, type }) => {
  const rooms = [
    "#########",
    "#S| | | #",
    "#-#-#-#-#",
    "# | | | #",
    "#-#-#-#-#",
    "# | | |  ",
    "####### V",
  ];
  await type(`The rooms:\n\n${rooms.join("\n")}\n\nYour puzzle input is qtetzkpl.`);
  await see("#reading", "the passcode is qtetzkpl");
});

onPage("the other part's answer is questioned", async (user) => {
  const { page, press, see, type, check, reply } = user;
  await type(EXAMPLE);
  await check(1, "396");
  await see("#finding", "right answer to part 2");
  assert.ok(await page.isHidden("#narrow"));
  await press("It is for part 2");
  await see("#finding", "396 is right for part 2");
  await type("qtetzkpl");
  await check(2, "705");
  await reply(await rightFor(page, 1));
  await see("#reply-fault", "Did you take the right line?");
  assert.equal(await page.textContent("#narrow-result"), "");
  await press("My solver gives it for part 2");
  await see("#narrow-result", "The smallest failure");
});

onPage("one of several mazes is chosen", async ({ page, see, type, check, choose, reload }) => {
  await type(`${SAMPLE}\n\n${EXAMPLE}`);
  await see("#picker", "Which is yours?");
  assert.ok(await page.isHidden("#check"));
  await choose("#pick", "1");
  await check(2, "396");
  await reload();
  await see("#finding", "396 is right");
  await choose("#pick", "0");
  assert.equal(await page.textContent("#finding"), "");
});

onPage("a verdict goes with its input", async ({ page, see, type, check, press }) => {
  await type("ihgpwlah");
  await check(2, "370");
  await press("Reveal part 1");
  await see("#finding", "is right");
  await type("kglvqrro");
  await see("#reading", "kglvqrro");
  assert.doesNotMatch(await page.innerText("#check"), /is right|DDRRRD/);
});

onPage("a maze with a lost row is refused", async ({ page, press, see, type, reload }) => {
  await type(SAMPLE.split("\n").toSpliced(10, 1).join("\n"));
  await see("#reading [role=alert]", /line/);
  assert.ok(await page.isHidden("#check"));
  await press("Take it as it is");
  await reload();
  await see("#reading", "taken as it is");
});

onPage("faults are text, with their place", async (user) => {
  const { page, press, see, type, choose, openFile, isInView } = user;
  await openFile(Buffer.alloc(0));
  await see("#input-fault", "in.txt is empty");
  await type(EXAMPLE + EXAMPLE.replace("#...#", "#.<img src=x>.#"));
  await choose("#pick", "1");
  await page.locator("#reading [role=alert]").waitFor();
  assert.equal(await page.locator("img[src]").count(), 0);

  const rows = SAMPLE.split("\n");
  await type(rows.with(5, `${rows[5].slice(0, 110)}<${rows[5].slice(111)}`).join("\n"));
  await see("#reading mark", "<");
  assert.doesNotMatch(await page.innerText("#reading"), /`/);
  assert.ok(await isInView("#reading mark", "#reading pre"));
  await press("Go to line 6, column 111");
  const selected = (box) => [
    box.value.slice(box.selectionStart, box.selectionEnd),
    box.scrollLeft > 0,
  ];
  assert.deepEqual(await page.$eval("#input", selected), ["<", true]);
});
