// Opens what earlier releases stored.
//
// Version 1 has the box's text under `aoc-input`. Version 2 adds an earlier text under `aoc-kept`,
// and one wrong answer with its replies under `aoc-narrowing`. Its `aoc-borrowed` could take a
// user's own maze for an example, so every text is taken as the user's own.

import { newAttempt, newInput } from "./records.js";
import { inputShelf, tryStorage } from "./storage.js";

/** @import { Input } from "./model.js" */

const OLD_KEYS = ["aoc-input", "aoc-borrowed", "aoc-kept", "aoc-narrowing"];

/**
 * Moves the old keys into the list. If that does not fit, they stay as they are.
 * @returns {{inputs: Input[], isStored: boolean}} The input that was open comes last.
 */
export function migrate() {
  const old = new Map(OLD_KEYS.map((key) => [key, tryStorage(() => localStorage.getItem(key))]));
  const inputs = convert(old);

  // Storage may have no room for both forms at once.
  for (const key of OLD_KEYS) tryStorage(() => localStorage.removeItem(key));
  const isStored = inputs.every((input) => inputShelf.store(input));
  if (!isStored) {
    for (const input of inputs) inputShelf.remove(input);
    for (const [key, value] of old) if (value) localStorage.setItem(key, value);
  }
  return { inputs, isStored };
}

/** @param {Map<string, string | null | undefined>} old */
function convert(old) {
  const notes = tryStorage(() => JSON.parse(old.get("aoc-narrowing") ?? "null"));
  // The notes name their input by the number that was picked, a line break, and the whole text.
  const [, pick, notedText] = notes?.input?.match(/^(\d+)\n(.*)$/s) ?? [];

  const newestFirst = new Set([old.get("aoc-input"), old.get("aoc-kept"), notedText]);
  const listed = new Set(inputShelf.load().map((input) => input.text));
  /** @type {Input[]} */
  const inputs = [];
  for (const text of [...newestFirst].reverse()) {
    if (!text || (listed.has(text) && text !== notedText)) continue;
    const input = newInput(text, true);
    if (text === notedText) {
      input.pick = Number(pick);
      const attempt = newAttempt(input.pick, notes.part, notes.answer);
      input.attempts.push({ ...attempt, replies: notes.replies });
    }
    inputs.push(input);
  }
  return inputs;
}
