// Runs a JavaScript or TypeScript solver as Node would. Each run has a worker of its own.

import { serve } from "../witness.js";
import { builtInModules } from "./built-in.js";
import { onLongLoop } from "./compile.js";
import { Denial, describe, endOf, frameOf } from "./errors.js";
import { installGlobals } from "./globals.js";
import { Loader } from "./loader.js";
import { process } from "./process.js";

/** @import { End, Task } from "../../replies.js" */
/** @import { Witness } from "../messages.js" */

serve(async (downloads) => {
  const texts = Object.entries(downloads).map(async ([name, blob]) => [name, await blob.text()]);
  const packages = Object.fromEntries(await Promise.all(texts));
  return (task, witness) => run(task, witness, packages);
});

/**
 * @param {Task} task
 * @param {Witness} witness
 * @param {Record<string, string>} packages
 */
async function run(task, witness, packages) {
  const end = (/** @type {End} */ end, /** @type {unknown} */ error = undefined) =>
    witness.end({ end, frame: frameOf(error, task.files), isSpent: true });
  const crash = (/** @type {unknown} */ error) => {
    witness.print("stderr", describe(error, task.files));
    end(endOf(error), error);
  };
  const exit = (/** @type {number | string | undefined} */ code = process.exitCode) => {
    process.exit = () => {};
    process.emit("exit", code ?? 0);
    end(Number(code ?? 0) === 0 ? "finished" : { crashed: `exit code ${code}` });
  };
  const deadline = Date.now() + task.limitMs;
  onLongLoop(() => Date.now() >= deadline && end("timed-out", new Error()));
  addEventListener("unhandledrejection", ({ reason }) => crash(reason));
  addEventListener("error", (event) => {
    event.preventDefault();
    crash(event.error);
  });

  try {
    const modules = builtInModules(task, witness);
    process.exit = exit;
    const allTimersDone = installGlobals({
      Buffer: modules.buffer.Buffer,
      console: modules.console,
      fetch: () => Promise.reject(new Denial("there is no network")),
      process: modules.process,
    });
    await new Loader(task.files, modules, packages, witness).start();
    await allTimersDone();
    exit();
  } catch (error) {
    crash(error);
  }
}
