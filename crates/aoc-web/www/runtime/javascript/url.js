// What solvers use of Node's `url`.

export const { URL } = globalThis;

/** @param {string | URL} url */
export function fileURLToPath(url) {
  return decodeURIComponent(new URL(url).pathname);
}

/** @param {string} file An absolute path. */
export function pathToFileURL(file) {
  return new URL(`file://${encodeURI(file)}`);
}
