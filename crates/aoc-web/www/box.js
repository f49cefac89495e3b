// The box for the user's input, and the other ways to get one.

import { faultCard } from "./cards.js";
import { bringIntoView, byId, download, field, fill, hasChanged, readFile } from "./dom.js";
import { allAnswered, ask } from "./engine.js";
import { refusal } from "./faults.js";
import { sourceOf } from "./records.js";
import { drawShelf } from "./shelves.js";
import { changeView, dropDraft, listed, open, openText, state } from "./state.js";

/** @import { Input } from "./model.js" */
/** @import { Fault, Puzzle } from "./replies.js" */

/** A text box that holds more than this freezes the page. */
const MAX_SHOWN = 300_000;
/** Enough of a file for the reader to see that it is past its limit. */
const MAX_READ = 65 << 20;

const box = field("input");
const invitation = box.placeholder;
/** The input that the user is typing. Each key replaces it, while any other input is kept. */
let draftId = "";
/** Counts the user's choices of an input, so that a slow one does not replace a later one. */
let choiceCount = 0;

export function drawBox() {
  const { inputs, open, unstored, view } = state;
  if (hasChanged("input", [open.text])) {
    const fits = open.text.length <= MAX_SHOWN;
    if (box.value !== open.text) box.value = fits ? open.text : "";
    box.placeholder = fits ? invitation : "This input is too long to show here.";
  }
  field("save-input").disabled = open.text === "";

  drawShelf("inputs", inputs, open.id, describe);
  const fault = view.refusal?.of === "input" ? view.refusal.fault : undefined;
  fill("input-fault", [fault], () => (fault ? [faultCard(fault, () => lastTry())] : []));
  byId("unstored").hidden = !unstored.has(open.id);
}

/** @param {Input} input A maze is told from others by its first letters. */
function describe({ text, isOwn, attempts }) {
  const lines = text.slice(0, MAX_SHOWN).trim().split("\n");
  const start = lines
    .slice(0, 5)
    .join("")
    .replace(/[\s#.]/g, "")
    .slice(0, 8);
  const facts = [lines.length === 1 ? lines[0].slice(0, 20) : `${start}…, ${lines.length} lines`];
  if (!isOwn) facts.push("for practice");
  const attempt = attempts.at(-1);
  if (attempt) facts.push(`answer ${attempt.answer.slice(0, 12)}`);
  return facts.join(", ");
}

/**
 * Selects a character in the box, and scrolls to it.
 * @param {number} line
 * @param {number} column
 */
export function goTo(line, column) {
  const lines = box.value.split("\n");
  const before = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
  const offset = [...lines.slice(0, line - 1), before].join("\n").length;
  const widest = lines.reduce((most, text) => Math.max(most, text.length), 1);
  box.focus();
  box.setSelectionRange(offset, offset + 1);
  box.scrollTop = ((line - 3) / lines.length) * box.scrollHeight;
  box.scrollLeft = (column / widest) * box.scrollWidth - box.clientWidth / 2;
}

function isAllSelected() {
  return (box.selectionEnd ?? 0) - (box.selectionStart ?? 0) === box.value.length;
}

/** @param {Fault} fault */
function refuse(fault) {
  changeView({ refusal: { of: "input", fault } });
}

/** @param {File | undefined} file */
export async function openInputFile(file) {
  if (!file) return;
  const choice = ++choiceCount;
  const text = await readFile(file.slice(0, MAX_READ)).catch(() => undefined);
  if (choice !== choiceCount) return;
  if (text === undefined) refuse(refusal(`\`${file.name}\` cannot be read`, "choose another file"));
  else if (/\S/.test(text)) openText(text, true);
  else refuse(refusal(`\`${file.name}\` is empty`, "save your input into it, and open it again"));
  showMessages();
}

async function showMessages() {
  await allAnswered();
  bringIntoView("input-messages");
}

let lastTry = () => {};

/**
 * @param {Puzzle} puzzle
 * @param {string | undefined} example Its number. Without one, the input is a fresh one.
 */
async function borrow(puzzle, example) {
  const choice = ++choiceCount;
  lastTry = () => borrow(puzzle, example);
  const { value, fault } = example
    ? await ask("example", { puzzle, index: Number(example) - 1 })
    : await ask("generate", { puzzle, seed: Math.floor(Math.random() * 2 ** 32) });
  if (choice !== choiceCount) return;
  if (fault) refuse(fault);
  else openText(value, false);
}

box.onbeforeinput = () => {
  if (isAllSelected()) draftId = "";
};
box.onblur = () => {
  draftId = "";
};
box.oninput = () => {
  choiceCount += 1;
  if (draftId === state.open.id && state.open.attempts.length === 0) dropDraft();
  const isNew = openText(box.value, true);
  draftId = isNew ? state.open.id : "";
};
box.onpaste = (event) => {
  const pasted = event.clipboardData?.getData("text") ?? "";
  setTimeout(showMessages);
  if (pasted.length <= MAX_SHOWN && !isAllSelected()) return;
  event.preventDefault();
  choiceCount += 1;
  openText(pasted, true);
};
byId("inputs").onchange = () => {
  choiceCount += 1;
  open(listed(field("inputs").value) ?? state.open);
};
byId("clear").onclick = () => {
  choiceCount += 1;
  openText("", true);
};
byId("save-input").onclick = async () => {
  // A text that holds no input is saved as it is.
  const { value = state.open.text } = await ask("text", { source: sourceOf(state.open) });
  download("input.txt", value);
};
byId("open").onclick = () => field("file").click();
byId("file").onchange = () => {
  openInputFile(field("file").files?.[0]);
  field("file").value = "";
};
for (const source of document.querySelectorAll("button")) {
  const { puzzle, example } = source.dataset;
  if (puzzle) source.onclick = () => borrow(/** @type {Puzzle} */ (puzzle), example);
}
