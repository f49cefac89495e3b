// What a user does on the page, and a test that runs at the width of a laptop or a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { file, launch, serve, settled } from "./site.js";

export const EXAMPLE = `${file("crates/day20-donut/inputs/example3.txt")}`;
export const SAMPLE = `${file("crates/day20-donut/inputs/sample.txt")}`;

const { SCREENSHOTS, FIREFOX } = process.env;
const LAPTOP = { viewport: { width: 1280, height: 860 }, colorScheme: "light" };
const PHONE = { viewport: { width: 360, height: 640 }, colorScheme: "dark" };
/** To save time, each browser takes one width. For pictures, it takes both. */
const SCREENS = SCREENSHOTS ? [LAPTOP, PHONE] : [FIREFOX ? LAPTOP : PHONE];
const browser = await launch();
after(() => browser.close());

export function userOf(page) {
  const after = async (action) => {
    await action;
    await settled(page);
  };
  const press = (name) => after(page.getByRole("button", { name, exact: true }).click());
  /** What the round says at its end, or at its first question. */
  const roundEnd = async () => {
    const signs = page.locator("#round[aria-busy=false], #question .card");
    await after(signs.first().waitFor({ state: "attached", timeout: 300_000 }));
    return (await page.locator("#verdicts, #question, #conclusion").allTextContents()).join("");
  };
  return {
    page,
    press,
    see: (id, text) => page.locator(id).filter({ hasText: text }).waitFor(),
    type: (text) => after(page.fill("#input", text)),
    async paste(source) {
      await page.press("#solver", "Control+A");
      await after(page.evaluate(pasteIntoEditor, source));
    },
    code: () =>
      page
        .locator("#solver .cm-line")
        .allTextContents()
        .then((lines) => lines.join("\n")),
    roundEnd,
    async run() {
      await page.click("#run");
      return roundEnd();
    },
    choose: (id, option) => after(page.selectOption(id, option)),
    reload: () => after(page.reload()),
    openFile: (buffer) =>
      page.setInputFiles("#file", { name: "in.txt", mimeType: "text/plain", buffer }),
    async check(part, answer) {
      await page.selectOption("#part", `${part}`);
      await page.fill("#given", answer);
      await press("Check");
    },
    async reply(answer) {
      await page.fill("#reply", answer);
      await after(page.press("#reply", "Enter"));
    },
    async saved(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), press(name)]);
      return `${readFileSync(await download.path())}`;
    },
    focused: () => page.evaluate(() => document.activeElement.id),
    isInView: (id, within) => page.evaluate(isInView, [id, within]),
  };
}

function pasteIntoEditor(text) {
  const event = new Event("paste", { cancelable: true });
  event.clipboardData = { getData: () => text };
  document.getElementById("solver").dispatchEvent(event);
}

/** What is given to a file chooser. */
export const files = (texts) =>
  Object.entries(texts).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));

function isInView([id, within]) {
  const inner = document.querySelector(id).getBoundingClientRect();
  const view = within
    ? document.querySelector(within).getBoundingClientRect()
    : new DOMRect(0, 0, innerWidth, innerHeight);
  return (
    inner.top >= view.top - 1 &&
    inner.bottom <= view.bottom + 1 &&
    inner.left >= view.left - 1 &&
    inner.right <= view.right + 1
  );
}

/**
 * Nothing may be loaded from elsewhere, and no script may fail. Set SCREENSHOTS to a folder to get
 * a picture of each test's end.
 */
export function onPage(name, body, { replaced = {}, triesTheNetwork = false } = {}) {
  for (const screen of SCREENS) {
    const { width } = screen.viewport;
    test(`${name} (${width} px)`, async (run) => {
      const site = await serve(replaced);
      const context = await browser.newContext({ ...screen, reducedMotion: "reduce" });
      context.setDefaultTimeout(30_000);
      run.after(() => context.close().then(site.close));
      const page = await context.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error));
      page.on("request", (sent) => {
        const url = sent.url();
        if (!url.includes(site.origin) && !/^(blob|data|file):/.test(url)) faults.push(url);
      });
      await page.goto(site.url);
      if (!replaced["support.js"]) await settled(page);
      await body(userOf(page), site);

      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      if (!triesTheNetwork) assert.deepEqual(faults, []);
      if (SCREENSHOTS) {
        const path = `${SCREENSHOTS}/${name.replaceAll(/\W+/g, "-")}-${width}.png`;
        await page.screenshot({ path, fullPage: true });
      }
    });
  }
}
