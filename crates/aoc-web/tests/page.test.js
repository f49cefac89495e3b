// Drives the built page in Chromium. Set CHROMIUM to its path, and SCREENSHOTS to a folder to get pictures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const root = new URL("../../../", import.meta.url);
const file = (path) => readFileSync(new URL(path, root));
const [EXAMPLE, SAMPLE] = ["example3", "sample"].map(
  (name) => `${file(`crates/day20-donut/inputs/${name}.txt`)}`,
);
const SITE = "http://localhost/any/prefix/";
const TYPES = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  wasm: "application/wasm",
};
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
after(() => browser.close());

/** A test on a fresh page, at the widths of a laptop and a phone. Nothing may be loaded from elsewhere. */
function onPage(name, body, replaced = {}) {
  for (const [width, height, colorScheme] of [
    [1280, 860, "light"],
    [360, 740, "dark"],
  ]) {
    test(`${name} (${width} px)`, async () => {
      const context = await browser.newContext({
        viewport: { width, height },
        colorScheme,
        reducedMotion: "reduce",
      });
      const faults = [];
      await context.route("**", (route) => {
        const url = route.request().url();
        if (!url.startsWith(SITE)) return faults.push(url) && route.abort();
        const path = url.slice(SITE.length) || "index.html";
        const original = file(`target/site/${path}`);
        route.fulfill({
          body: replaced[path]?.(`${original}`) ?? original,
          contentType: TYPES[path.split(".").pop()],
        });
      });
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error));
      await page.goto(SITE);
      const press = (label) => page.getByRole("button", { name: label, exact: true }).click();
      const see = (id, text) => page.locator(id).filter({ hasText: text }).waitFor();
      await body({ page, press, see });
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      assert.deepEqual(faults, []);
      const folder = process.env.SCREENSHOTS;
      if (folder)
        await page.screenshot({
          path: `${folder}/${name.split(" ", 3).join("-")}-${width}.png`,
          fullPage: true,
        });
      await context.close();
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

onPage("a wrong answer is explained without the right one", async ({ page, press, see }) => {
  await page.fill("#input", `MAZE = """${EXAMPLE}"""`);
  await see("#reading", "Took the maze from lines 1 to 37");
  await page.fill("#given", "364");
  await press("Check");
  await see("#finding", /free-warps.*outer top.*day20-donut judge/);
  assert.doesNotMatch(await page.innerText("body"), /396/);
  await press("Reveal part 2");
  await see("#answer-2", /^396$/);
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

onPage("a large maze zooms, and shows partners", async ({ page, press, see }) => {
  await page.setInputFiles("#file", {
    name: "in.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${SAMPLE}`, "utf16le"),
  });
  await press("Watch part 2");
  await page.fill("#scrub", "2500");
  const portal = page.locator("#portals .inner").first();
  const before = await portal.boundingBox();
  await press("Zoom in");
  assert.ok((await portal.boundingBox()).width > 1.5 * before.width);
  await press("Zoom out");
  await portal.click();
  await see("#pair", /outer (\w\w) .* ↔ inner \1/);
});

onPage("no path shows what can be reached", async ({ page, press, see }) => {
  await press("Maze example 2");
  await press("Watch part 2");
  await see("#maze-message", "never on level 0");
  assert.match(await page.getAttribute("#reached", "d"), /^M19 2h1/);
});

onPage("rooms are walked and paths played", async ({ page, press, see }) => {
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
  await press("Play");
  await see("#vault-message", "Move 6 goes up through a locked door");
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
  async ({ page, press, see }) => {
    const check = async (answer) => {
      await page.fill("#given", answer);
      await press("Check");
    };
    await press("Passcode example 1");
    await check("1");
    await press("Cancel");
    await check("2");
    await see("#finding", "out of memory");
    await check("1");
    await page.fill("#input", "kglvqrro");
    await check("492");
    await see("#finding", "492 is right for part 2");
  },
  { "worker.js": misbehaving },
);
