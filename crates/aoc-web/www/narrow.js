// Narrowing a wrong answer down: the page hands over inputs, and the user runs their solver.

import { byId, download, field, html, set, show } from "./dom.js";
import { ask } from "./engine.js";
import { attempt } from "./faults.js";
import { load, store } from "./storage.js";

/** @import { Narrowing } from "./replies.js" */
/** @typedef {{input: string, part: number, answer: string, replies: [string, string][]}} Notes */

/** After this many inputs without a failure, more of their sort are unlikely to bring one. */
const ENOUGH = 6;
const LEFT_TO_TRY =
  "So the mistake may need a large input, or lie in how yours is read. Compare the checkpoints below, or check your answer to a Fresh input. The command line tries hundreds by itself.";

const result = byId("narrow-result");
/** @type {Notes} */
let notes = { input: "", part: 1, answer: "", replies: [] };
let [next, shown] = ["", ""];
/** @type {(text: string | undefined, part: number) => void} */
let onFailure = () => {};

/**
 * What was noted for `input` before a reload, if anything.
 * @param {string} input
 * @returns {Notes | undefined}
 */
export function notesFor(input) {
  const stored = JSON.parse(load("aoc-narrowing") || "{}");
  return stored.input === input ? stored : undefined;
}

/** @param {Narrowing} narrowing */
function describe({ causes, smallest }) {
  const lines = causes.map((cause) => html("p", html("strong", cause)));
  if (smallest) {
    lines.push(html("p", html("strong", `It fails on a smaller input. ${smallest.summary}`)));
    lines.push(...smallest.remarks.map((remark) => html("p", remark)));
    lines.push(set(html("a", "See it solved"), { href: "#shown" }));
    return set(html("div", ...lines), { class: "card wrong" });
  }
  const count = notes.replies.length;
  if (count === 0) return "";
  lines.push(html("p", `No input has failed in the same way, of ${count} so far.`));
  if (count >= ENOUGH) lines.push(html("p", LEFT_TO_TRY));
  return set(html("div", ...lines), { class: "card" });
}

/** @param {Notes["replies"]} replies They are noted only if they are understood. */
async function update(replies) {
  const { part, answer } = notes;
  const narrowing = await ask("narrow", { part, answer, replies: Object.fromEntries(replies) });
  notes.replies = replies;
  store("aoc-narrowing", JSON.stringify(notes));
  field("reply").value = "";
  const { smallest } = narrowing;
  next = narrowing.next ?? "";
  byId("narrow").hidden = false;
  byId("narrow-ask").hidden = next === "";
  byId("narrow-undo").hidden = replies.length === 0;
  byId("narrow-undo").textContent = `Take back “${replies.at(-1)?.[1]}”`;
  byId("narrow-task").textContent = [
    smallest ? "You can stop here, or go on to learn more." : "",
    next.startsWith("#") ? "The wall in the margin is meant: it guards the spaces behind it." : "",
    `Run your solver on input ${replies.length + 1}:`,
  ].join(" ");
  byId("narrow-input").textContent = next;
  byId("copy").textContent = "Copy";
  field("reply").placeholder = `Part ${part}, none, hang or crash`;
  byId("failing").textContent = smallest?.input ?? "";
  byId("working").textContent = smallest?.working ?? "";
  // A maze's route is in the player.
  byId("working").hidden = Boolean(smallest?.input.includes("#"));
  byId("compare").toggleAttribute("open", !smallest);
  if (replies.length > 0) show(result, describe(narrowing));
  else result.replaceChildren();
  if (shown !== (smallest?.input ?? "")) onFailure(smallest?.input, part);
  shown = smallest?.input ?? "";
}

/**
 * @param {Omit<Notes, "replies">} wrong The wrong answer to start from.
 * @param {typeof onFailure} listener Is given each smallest failure.
 */
export function narrow(wrong, listener) {
  const old = notesFor(wrong.input);
  const isSame = old?.part === wrong.part && old.answer === wrong.answer;
  [notes, onFailure, shown] = [{ ...wrong, replies: isSame ? old.replies : [] }, listener, ""];
  return update(notes.replies);
}

byId("narrow-reply").onsubmit = (event) => {
  event.preventDefault();
  const replies = /** @type {Notes["replies"]} */ ([
    ...notes.replies,
    [next, field("reply").value.trim()],
  ]);
  attempt(result, () => update(replies));
};
byId("narrow-undo").onclick = () => {
  attempt(result, () => update(notes.replies.slice(0, -1)));
};
byId("download").onclick = () => download("small-input.txt", next);
byId("save-failing").onclick = () => download("failing-input.txt", shown);
byId("copy").onclick = async () => {
  try {
    await navigator.clipboard.writeText(next);
    byId("copy").textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(byId("narrow-input"));
    byId("copy").textContent = "Selected: now copy it";
  }
};
