// What outlives a reload: version 3 of the format. Each input has a key of its own, so that two
// tabs never write over each other. Storage may be full or switched off, and the page works without.

/** @import { Input } from "./model.js" */
/** @typedef {{id: string, isStored: boolean} | {unlisted: Input}} Bookmark */

const INPUT_PREFIX = "aoc-3-input-";
const BOOKMARK = "aoc-3-open";

/**
 * @template T
 * @param {() => T} access
 * @returns {T | undefined} Nothing, if the browser refuses.
 */
export function tryStorage(access) {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** @returns {Input[]} */
export function loadInputs() {
  const keys = tryStorage(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(INPUT_PREFIX))
    .sort()
    .flatMap((key) => tryStorage(() => JSON.parse(localStorage[key])) ?? []);
}

/**
 * @param {Input} input
 * @returns {boolean} Whether it was stored.
 */
export function storeInput(input) {
  const store = () => {
    localStorage.setItem(INPUT_PREFIX + input.id, JSON.stringify(input));
    return true;
  };
  return tryStorage(store) ?? false;
}

/** @param {Input} input */
export function removeInput(input) {
  tryStorage(() => localStorage.removeItem(INPUT_PREFIX + input.id));
}

/**
 * Which input was open: in this tab, or else in the last one used.
 * @returns {Bookmark | null | undefined}
 */
export function loadBookmark() {
  return tryStorage(() =>
    JSON.parse(sessionStorage.getItem(BOOKMARK) ?? localStorage.getItem(BOOKMARK) ?? "null"),
  );
}

/** @param {Bookmark} bookmark */
export function storeBookmark(bookmark) {
  tryStorage(() => sessionStorage.setItem(BOOKMARK, JSON.stringify(bookmark)));
  tryStorage(() => localStorage.setItem(BOOKMARK, JSON.stringify(bookmark)));
}

/** Other pages may share this address, so only our own keys go. */
export function removeAll() {
  tryStorage(() => {
    sessionStorage.removeItem(BOOKMARK);
    for (const key of Object.keys(localStorage)) {
      if (/^aoc-(3-.*|input|borrowed|kept|narrowing)$/.test(key)) localStorage.removeItem(key);
    }
  });
}
