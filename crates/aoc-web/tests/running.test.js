// Where the page cannot run, or its worker does not answer.

import { pathOf } from "./site.js";
import { onPage } from "./user.js";

const misbehaving = (source) =>
  source.replace(
    "await ready;",
    `await ready;
    while (request.solve);
    if (request.check?.answer === "2") throw new RangeError();`,
  );

onPage(
  "long work is cancelled, and a dead worker replaced",
  async ({ page, press, see, check, type }) => {
    await press("Passcode example 1");
    await page.click("#reveal-1");
    await press("Cancel");
    await see("#answer-1", "cancelled");
    await page.click("text=Try again");
    await press("Cancel");
    await check(2, "2");
    await see("#answer-fault", "out of memory");
    await page.click("#answer-1 button");
    await type("kglvqrro");
    await check(2, "492");
    await see("#finding", "492 is right for part 2");
  },
  { replaced: { "worker.js": misbehaving } },
);

onPage("an old browser is told so", ({ see }) => see("#too-old", "too old"), {
  replaced: { "support.js": (source) => `WebAssembly.validate = () => false; ${source}` },
});

onPage("a page that is not served says why it cannot run", async ({ page, see }) => {
  await page.goto(pathOf("target/site/index.html").href);
  await see("#not-served", "cannot run from a file");
});
