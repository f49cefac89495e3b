// Whatever a solver does, the page lives, and nothing leaves it.

import assert from "node:assert/strict";
import { onPage } from "./user.js";

onPage("Stop ends an endless loop", async ({ page, paste, see, run, roundEnd }) => {
  for (const source of ["while (true) console.log;", "while True:\n  pass"]) {
    await paste(source);
    await page.click("#run");
    await see("#progress-text", "finding its input");
    await page.click("#run");
    assert.match(await roundEnd(), /^Stopped\.$/);
  }
  await paste("console.log('alive')");
  assert.match(await run(), /No input had any effect/);
});

onPage(
  "a flood or a huge allocation is named, and the user's work is intact",
  async ({ page, paste, type, run }) => {
    await type("qtetzkpl");
    for (const [source, expected] of [
      ['const line = "x".repeat(99);\nwhile (true) console.log(line);', /Not run.*output limit/s],
      ["all = bytearray(2**30)\nprint(all)", /Not run.*more memory/s],
    ]) {
      await paste(source);
      assert.match(await run(), expected);
    }
    assert.equal(await page.inputValue("#input"), "qtetzkpl");
  },
);

onPage(
  "a solver reaches neither the network nor the page's storage",
  async ({ paste, run }, site) => {
    const url = `${site.origin}/leak`;
    await paste(`
      const tries = [
        () => WorkerGlobalScope.prototype.fetch.call(globalThis, "${url}"),
        () => importScripts("${url}"),
        () => (0, eval)("imp" + "ort('${url}')"),
        () => { const request = new XMLHttpRequest(); request.open("GET", "${url}", false); request.send(); },
        () => localStorage.length,
        () => indexedDB.open("any"),
      ];
      let reached = 0;
      for (const attempt of tries) await Promise.resolve().then(attempt).then(() => reached++, () => {});
      throw new Error("reached " + reached + " of " + tries.length);`);
    assert.match(await run(), /reached 0 of 6/);
    assert.ok(!site.requests.includes("/leak"));
  },
  { triesTheNetwork: true },
);
