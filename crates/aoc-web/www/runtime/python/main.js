// Python, through Pyodide. It is loaded once, and `harness.py` cleans up after each run.

import { serve, TOP } from "../witness.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Task } from "../../replies.js" */
/** @import { Downloads, Witness } from "../messages.js" */

const MAX_MEMORY = 2 ** 30;
const WASM_PAGE = 2 ** 16;
const SIGINT = 2;
/** Python asks very often whether it is interrupted, and the clock is slow to read. */
const ASKS_PER_LOOK = 200;

serve(async (files) => {
  limitMemory();
  const pyodide = await startPyodide(files);
  const harness = await loadHarness(pyodide, files);

  return (task, witness) => {
    connect(pyodide, task, witness);
    const hashJson = (/** @type {string} */ json) => witness.hash(JSON.parse(json));
    try {
      const { end, frame } = JSON.parse(
        harness.run(JSON.stringify(task), { ...witness, hashJson }),
      );
      witness.end({ end, frame, isSpent: end === "out-of-memory" });
    } catch (error) {
      const isTooDeep = /call stack|recursion/i.test(`${error}`);
      const end = { lacks: isTooDeep ? "a deeper stack" : "something of Python" };
      witness.end({ end, frame: null, isSpent: true });
    }
  };
});

/**
 * Installs our own modules and the packages among the `files`.
 * @param {PyodideAPI} pyodide
 * @param {Downloads} files
 */
async function loadHarness(pyodide, files) {
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  const packages = [];
  for (const [name, blob] of Object.entries(files)) {
    if (name.endsWith(".py")) pyodide.FS.writeFile(`${folder}/${name}`, await blob.text());
    if (!name.endsWith(".whl")) continue;
    pyodide.unpackArchive(await blob.arrayBuffer(), "zip", { extractDir: folder });
    packages.push(name.split("-")[0]);
  }
  const harness = pyodide.pyimport("harness");
  harness.prepare(pyodide.toPy(packages));
  return harness;
}

/**
 * @param {Downloads} files
 * @returns {Promise<PyodideAPI>}
 */
async function startPyodide(files) {
  const load = (/** @type {string} */ name) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  // Pyodide fetches its other files, and there is no network here.
  const { fetch } = self;
  self.fetch = async (url) => {
    const headers = { "content-type": "application/wasm" };
    return new Response(files[`${url}`.replace(/.*\//, "")], { headers });
  };
  // With this, Pyodide would refuse the worker. It needs only `import()`, which is there.
  Object.assign(self, { importScripts: undefined });
  const { loadPyodide } = await load("pyodide.mjs");
  const { default: createPyodideModule } = await load("pyodide.asm.mjs");
  const pyodide = await loadPyodide({
    indexURL: "file:///python/",
    createPyodideModule,
    env: { PROJECT_TOP: TOP },
  });
  self.fetch = fetch;
  return pyodide;
}

/** Past the limit, Python raises `MemoryError`. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MAX_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}

/**
 * Gives Python its streams and its deadline for one run.
 * @param {PyodideAPI} pyodide
 * @param {Task} task
 * @param {Witness} witness
 */
function connect(pyodide, task, witness) {
  const writerFor = (/** @type {"stdout" | "stderr"} */ stream) => {
    const decoder = new TextDecoder();
    const write = (/** @type {Uint8Array} */ bytes) => {
      witness.print(stream, decoder.decode(bytes, { stream: true }));
      return bytes.length;
    };
    return { write };
  };
  pyodide.setStdout(writerFor("stdout"));
  pyodide.setStderr(writerFor("stderr"));

  let unread = new TextEncoder().encode(task.stdin);
  const read = (/** @type {Uint8Array} */ buffer) => {
    witness.readStdin();
    const bytes = unread.subarray(0, buffer.length);
    buffer.set(bytes);
    unread = unread.subarray(bytes.length);
    return bytes.length;
  };
  pyodide.setStdin({ read });

  // A real interrupt buffer is shared memory, which a static host cannot allow. Python only reads
  // its first entry, so a getter does as well. One signal is enough: the page ends a solver that ignores it.
  let deadline = performance.now() + task.limitMs;
  let asks = 0;
  const buffer = {
    get 0() {
      asks += 1;
      if (asks % ASKS_PER_LOOK !== 0 || performance.now() < deadline) return 0;
      deadline = Infinity;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {never} */ (buffer));
}
