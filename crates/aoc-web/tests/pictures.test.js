// Routes, rooms, zooming and saving.

import assert from "node:assert/strict";
import { onPage, SAMPLE } from "./user.js";

onPage("a route plays, steps and scrubs", async ({ page, press, see, saved }) => {
  await press("Maze example 3");
  await press("Watch part 2");
  await see("#position", "Step 0 of 396 · Level 0");
  await page.fill("#scrub", "16");
  await press("One step on");
  await see("#position", "Step 17 of 396 · Level 1");
  await see("#legs [aria-current]", "Recurse into level 1 through XF");
  assert.match(await saved("Save SVG"), /^<svg.*Step 17 of 396.*id="trail"/s);
  await press("Play");
  await see("#position", "Level 2");
  await press("Pause");
});

onPage("a large maze zooms and pans", async ({ page, press, see, openFile, isInView }) => {
  await openFile(Buffer.from(`\ufeff${SAMPLE}`, "utf16le"));
  for (const _ of [1, 2, 3]) await press("Zoom in");
  assert.ok(await isInView("[data-label=AA]", "#frame"));

  await page.selectOption("#portal", "KO");
  const [outer, inner] = ["#portals .outer.pointed", "#portals .inner.pointed"];
  const from = (await isInView(outer, "#frame")) ? outer : inner;
  await page.click(`${from} path`);
  assert.ok(await isInView(from === outer ? inner : outer, "#frame"));
  await see("#pair", /KO .* ↔ .* KO/);

  await page.$eval("#frame", (frame) => frame.scrollTo(200, 200));
  await page.hover("#frame");
  const { x, y, width, height } = await page.locator("#frame").boundingBox();
  await page.mouse.move(Math.round(x + width / 2), Math.round(y + height / 2));
  const scrolled = () => page.$eval("#frame", (frame) => frame.scrollLeft);
  const before = await scrolled();
  await page.mouse.down();
  await page.mouse.move(Math.round(x + width / 2) + 50, Math.round(y + height / 2), { steps: 5 });
  await page.mouse.up();
  assert.ok(Math.abs(before - 50 - (await scrolled())) < 2);

  await press("Watch part 2");
  await press("Show it anyway");
  await page.fill("#scrub", "2500");
  assert.ok(await isInView("#walker", "#frame"));
  for (const _ of [1, 2, 3]) await press("Zoom out");
  const labels = await page.$$eval("#portals text", (all) =>
    all.map((label) => label.getBoundingClientRect().toJSON()),
  );
  const overlap = (a, b) =>
    a !== b &&
    a.left < b.right &&
    b.left < a.right &&
    Math.abs(a.top + a.bottom - b.top - b.bottom) < 0.6 * (a.height + b.height);
  assert.equal(labels.length, 56);
  assert.ok(labels.every((a) => !labels.some((b) => overlap(a, b))));
});

onPage("no path shows what can be reached", async ({ page, press, see, saved }) => {
  await press("Maze example 2");
  await press("Watch part 2");
  await see("#maze-message", "never on level 0");
  assert.match(await page.getAttribute("#reached", "d"), /^M19 2h1/);
  assert.match(await saved("Save SVG"), /No path\..*M19 2h1/s);
});

onPage("rooms are walked by keyboard", async ({ page, see, type }) => {
  await type("hijkl");
  await see("#pad", /c\s*Up.*e\s*Down.*d\s*Left.*9\s*Right/s);
  await page.focus("#plan");
  for (const key of ["Down", "Right", "Left"]) await page.keyboard.press(`Arrow${key}`);
  await see("#vault-message", "locked door");
  for (const key of ["Backspace", "ArrowUp"]) await page.keyboard.press(key);
  await see("#hashed", /^hijklDU$/);
  assert.equal(await page.textContent("#vault-message"), "");
});

onPage("a path plays up to its first bad move", async ({ page, press, see, saved, isInView }) => {
  await press("Passcode example 1");
  await press("Play the shortest");
  await page.fill("#scrub", "6");
  await see("#room", "Move 6");
  assert.doesNotMatch(await page.textContent("#pad"), /locked/);
  await page.fill("#path", "DDRRRUD");
  await press("Play it");
  await see("#path-message", "Move 6 goes up through a locked door");
  assert.equal(await page.getAttribute("#scrub", "max"), "5");
  assert.ok(await isInView("#house"));
  await page.fill("#scrub", "2");
  assert.match(await saved("Save SVG"), /locked door.*ihgpwlahDD</s);
  await press("Start again");
  await see("#hashed", /^ihgpwlah$/);
  assert.equal(await page.textContent("#path-message"), "");
});
