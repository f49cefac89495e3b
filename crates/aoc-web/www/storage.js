// What outlives a reload. Storage may be full or switched off, and the page works without it.

/** @typedef {"aoc-input" | "aoc-borrowed" | "aoc-kept" | "aoc-narrowing"} Key */

/** @param {Key} key */
export function load(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Key} key
 * @param {string} text
 */
export function store(key, text) {
  try {
    localStorage.removeItem(key);
    if (text) localStorage.setItem(key, text);
  } catch {}
}
