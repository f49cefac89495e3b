// Fetches what the sandbox needs, since it can reach no host by itself. Each part is fetched once.

/** @import { PythonFiles } from "./runtime/messages.js" */

/** Each imports only those before it. */
const MODULES = [
  "md5",
  "bytes",
  "printing",
  "node",
  "imports",
  "memory",
  "javascript",
  "python",
  "start",
];

/** @type {Map<string, Blob>} */
const fetched = new Map();

/**
 * @param {string} path
 * @param {(bytes: number) => void} onProgress
 */
async function download(path, onProgress = () => {}) {
  const known = fetched.get(path);
  if (known) return known;
  const response = await fetch(new URL(path, import.meta.url));
  const reader = response.body?.getReader();
  if (!response.ok || !reader) throw new Error(`${path} could not be loaded`);
  const chunks = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    onProgress(chunk.value.length);
  }
  const blob = new Blob(chunks);
  fetched.set(path, blob);
  return blob;
}

/** @returns {Promise<string[][]>} The name and the text of each. */
export function runtimeModules() {
  const load = async (/** @type {string} */ name) => [
    name,
    await (await download(`runtime/${name}`)).text(),
  ];
  return Promise.all(MODULES.map((name) => load(`${name}.js`)));
}

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<PythonFiles>}
 */
export async function pythonFiles(onProgress) {
  // As `wc` prints them, with the total last.
  const listing = await (await download("python/sizes.txt")).text();
  const sizes = [...listing.matchAll(/(\d+) (\S+)/g)];
  const total = Number(sizes.pop()?.[1]);
  let received = 0;
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    onProgress(received / total);
  };
  const files = sizes.map(async ([, , name]) => [name, await download(`python/${name}`, count)]);
  const harness = await download("runtime/harness.py");
  return { ...Object.fromEntries(await Promise.all(files)), "harness.py": harness };
}
