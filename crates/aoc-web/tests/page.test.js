// Drives the built page. Set SCREENSHOTS to a folder to get pictures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { file, launch, serve } from "./site.js";

const [EXAMPLE, SAMPLE] = ["example3", "sample"].map(
  (name) => `${file(`crates/day20-donut/inputs/${name}.txt`)}`,
);
const browser = await launch();
after(() => browser.close());

/** A test on a fresh page, at the widths of a laptop and a phone. Nothing may be loaded from elsewhere. */
function onPage(name, body, replaced = {}) {
  const schemes = process.env.SWAP_COLOURS ? ["dark", "light"] : ["light", "dark"];
  for (const [width, height, colorScheme] of [
    [1280, 860, schemes[0]],
    [360, 640, schemes[1]],
  ]) {
    test(`${name} (${width} px)`, async (run) => {
      const [site, faults] = [await serve(replaced), []];
      const viewport = { width, height };
      const context = await browser.newContext({ viewport, colorScheme, reducedMotion: "reduce" });
      run.after(() => context.close().then(site.close));
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error));
      page.on(
        "request",
        (sent) =>
          sent.url().includes(site.origin) ||
          sent.url().startsWith("data:") ||
          faults.push(sent.url()),
      );
      await page.goto(site.url);
      const press = (label) => page.getByRole("button", { name: label, exact: true }).click();
      const see = (id, text) => page.locator(id).filter({ hasText: text }).waitFor();
      const check = async (part, answer) => {
        await page.selectOption("#part", `${part}`);
        await page.fill("#given", answer);
        await press("Check");
      };
      const isInView = (id, within = "html") =>
        page.evaluate(
          (ids) => {
            const [inner, outer] = ids.map((it) =>
              document.querySelector(it).getBoundingClientRect(),
            );
            const view = ids[1] === "html" ? new DOMRect(0, 0, innerWidth, innerHeight) : outer;
            return (
              inner.top >= view.top - 1 &&
              inner.bottom <= view.bottom + 1 &&
              inner.left >= view.left - 1 &&
              inner.right <= view.right + 1
            );
          },
          [id, within],
        );
      await body({ page, press, see, check, isInView });
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      assert.deepEqual(faults, []);
      const path = `${process.env.SCREENSHOTS}/${name.split(" ", 3).join("-")}-${width}-${colorScheme}.png`;
      if (process.env.SCREENSHOTS) await page.screenshot({ path, fullPage: true });
    });
  }
}

async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return `${readFileSync(await download.path())}`;
}

onPage("an input stays until it is cleared", async ({ page, press, see }) => {
  await press("Fresh maze");
  await see("#reading", "27 portal pairs");
  const text = await saved(page, () => press("Save as text"));
  await page.reload();
  await see("#reading", "27 portal pairs");
  assert.equal(await page.inputValue("#input"), text);
  await press("Clear");
  await page.reload();
  assert.equal(await page.inputValue("#input"), "");
});

onPage("the user's own input is never lost", async ({ page, press, see }) => {
  // As release 4df572f stored it.
  await page.evaluate((text) => localStorage.setItem("aoc-input", text), EXAMPLE);
  await page.reload();
  await see("#reading", "13 portal pairs");
  await page.setInputFiles("#file", {
    name: "a.zip",
    mimeType: "text/plain",
    buffer: Buffer.alloc(9),
  });
  await see("#reading", "not text");
  for (const label of ["Passcode example 1", "Fresh passcode"]) await press(label);
  await see("#reading", /passcode is (?!ihgpwlah)/);
  await page.reload();
  await press("Back to your input");
  await see("#reading", "13 portal pairs");
  assert.equal(await page.inputValue("#input"), EXAMPLE);
});

onPage(
  "a wrong answer is explained without the right one",
  async ({ page, press, see, check, isInView }) => {
    await page.fill("#input", `MAZE = """${EXAMPLE}"""`);
    await see("#reading", "Took the maze from lines 1 to 37");
    await check(2, "364");
    await see("#finding", /^✗ 364 is wrong for part 2 \(too low\)\..*free-warps/);
    assert.ok(await isInView("#finding"));
    await see("#hints", /outer top.*day20-donut judge/s);
    for (const label of ["Save SVG", "Watch part 2"]) await press(label);
    await see("#maze-message", "gives away the answer to part 2");
    assert.doesNotMatch(await page.innerText("body"), /396/);
    await page.click("#get-judge");
    await see("#install pre", "cargo install");
    await press("Reveal part 2");
    await see("#answer-2", /^396$/);
  },
);

onPage("a maze is narrowed down", async ({ page, press, see, check }) => {
  const reply = async (answer) => {
    await page.fill("#reply", answer);
    await press("Next");
  };
  await page.fill("#input", SAMPLE);
  await check(2, "700");
  await see("#narrow-task", "input 1");
  const first = await saved(page, () => press("Download"));
  assert.equal(await page.textContent("#narrow-input"), first);
  await reply("twelve");
  await see("#narrow-result", "not a number");
  await reply("crash");
  await see("#narrow-result", "No input has failed in the same way");
  await press("Take back “crash”");
  await see("#narrow-task", "input 1");
  await reply("2");
  await see("#narrow-result", /Part 2 should be \d+, and your solver says 2/);
  await page.reload();
  await see("#position", /Step \d+ of \d\d /);
  assert.equal(await page.textContent("#failing"), first);
  assert.equal(await page.inputValue("#input"), SAMPLE);
});

onPage("a passcode is narrowed down", async ({ page, press, see, check }) => {
  await page.fill(
    "#input",
    "1 <p>Your puzzle input was <code>qtetzkpl</code>.</p>\n2 track('pageview');",
  );
  await check(2, "706");
  await see("#finding", "706 is right");
  await check(1, "RRRLDRDUDD");
  await see("#finding", "RRRLDRDUDD is right");
  await check(1, "UUDD");
  await see("#narrow-task", "input 1");
  const passcode = (await page.textContent("#narrow-input")).trim();
  await page.fill("#reply", "UU");
  await press("Next");
  await see("#narrow-result", "Move 1 goes up into the outer wall");
  await see("#working", "in the vault");
  await see("#hashed", passcode);
});

onPage("a route plays, steps and scrubs", async ({ page, press, see }) => {
  await press("Maze example 3");
  await press("Watch part 2");
  await see("#position", "Step 0 of 396 · Level 0");
  await page.fill("#scrub", "16");
  await press("One step on");
  await see("#position", "Step 17 of 396 · Level 1");
  await see("#legs [aria-current]", "Recurse into level 1 through XF");
  await press("Play");
  await see("#position", "Level 2");
  await press("Pause");
  assert.match(await saved(page, () => press("Save SVG")), /^<svg.*396 steps/s);
});

onPage("a large maze zooms, and shows partners", async ({ page, press, see, isInView }) => {
  await page.setInputFiles("#file", {
    name: "in.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${SAMPLE}`, "utf16le"),
  });
  await press("Watch part 2");
  await press("Show it anyway");
  await page.fill("#scrub", "2500");
  assert.ok((await isInView("#frame")) && (await isInView("#player")));
  const portal = page.locator("#portals .inner").first();
  const before = await portal.boundingBox();
  await press("Zoom in");
  assert.ok((await portal.boundingBox()).width > 1.5 * before.width);
  for (const _ of [1, 2, 3]) await press("Zoom in");
  assert.ok(await isInView("#walker", "#frame"));
  await page.selectOption("#portal", "KO");
  assert.ok(await isInView("#portals .pointed", "#frame"));
  for (const _ of [1, 2, 3, 4]) await press("Zoom out");
  await portal.click();
  await see("#pair", /outer (\w\w) .* ↔ inner \1/);
  const labels = await page.$$eval("#portals text", (all) =>
    all.map((it) => it.getBoundingClientRect().toJSON()),
  );
  const overlap = (a, b) =>
    a !== b &&
    a.left < b.right &&
    b.left < a.right &&
    Math.abs(a.top + a.bottom - b.top - b.bottom) < 0.6 * (a.height + b.height);
  assert.ok(labels.every((a) => !labels.some((b) => overlap(a, b))));
});

onPage("no path shows what can be reached", async ({ page, press, see }) => {
  await press("Maze example 2");
  await press("Watch part 2");
  await see("#maze-message", "never on level 0");
  assert.match(await page.getAttribute("#reached", "d"), /^M19 2h1/);
});

onPage("rooms are walked and paths played", async ({ page, press, see, isInView }) => {
  await page.fill("#input", "hijkl");
  await see("#pad", /c\s*Up.*e\s*Down.*d\s*Left.*9\s*Right/s);
  await page.focus("#plan");
  for (const key of ["ArrowDown", "ArrowRight", "Backspace", "ArrowUp"])
    await page.keyboard.press(key);
  await see("#hashed", /^hijklDU$/);
  await press("Passcode example 1");
  await see("#hashed", /^ihgpwlah$/);
  await press("Play the longest");
  await see("#scrub[max='370']", "");
  await page.fill("#path", "DDRRRUD");
  await press("Play it");
  await see("#path-message", "Move 6 goes up through a locked door");
  assert.ok(await isInView("#stage"));
  await page.fill("#scrub", "2");
  await press("Start again");
  await see("#hashed", /^ihgpwlah$/);
  await press("One step on");
  await see("#hashed", /^ihgpwlahDDR$/);
});

onPage("faults are text, with their place", async ({ page, press, see }) => {
  await page.fill("#input", EXAMPLE + EXAMPLE.replace("#...#", "#.<img src=x>.#"));
  await page.selectOption("#pick", "2");
  await page.locator("#reading [role=alert]").waitFor();
  await page.fill("#input", EXAMPLE.replace("#...#", "#.<.#"));
  await see("#reading mark", "<");
  await press("Go to line 4");
  assert.equal(
    await page.$eval("#input", (box) => box.value.slice(box.selectionStart, box.selectionEnd)),
    "<",
  );
  assert.equal(await page.locator("img").count(), 0);
});

const misbehaving = (source) =>
  source.replace(
    "await ready;",
    `await ready; while (request.answer === "1"); if (request.answer === "2") throw new RangeError();`,
  );

onPage(
  "long work is cancelled, and a dead worker replaced",
  async ({ page, press, see, check }) => {
    await press("Passcode example 1");
    await check(2, "1");
    await press("Cancel");
    await check(2, "2");
    await see("#finding", "out of memory");
    await check(2, "1");
    await page.fill("#input", "kglvqrro");
    await check(2, "492");
    await see("#finding", "492 is right for part 2");
  },
  { "worker.js": misbehaving },
);

onPage("an old browser is told so", ({ see }) => see("#too-old", "too old"), {
  "support.js": (source) => `WebAssembly.validate = () => false; ${source}`,
});
