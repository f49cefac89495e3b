// The text box, the user's list of inputs, and the other ways to get one.

import { card, faultCard, paragraph } from "./cards.js";
import { button, byId, download, field, fill, hasChanged, html, set } from "./dom.js";
import { ask } from "./engine.js";
import { refusal } from "./faults.js";
import { changeView, clear, dropDraft, listed, open, openText, state, undoClear } from "./state.js";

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
  const { inputs, open, unstored, cleared, view } = state;
  if (hasChanged("input", [open.text])) {
    const fits = open.text.length <= MAX_SHOWN;
    if (box.value !== open.text) box.value = fits ? open.text : "";
    box.placeholder = fits ? invitation : "This input is too long to show here.";
  }
  field("save-input").disabled = open.text === "";

  const hasChoice = inputs.some((input) => input.id !== open.id);
  // Hiding the list while it has the focus would drop a keyboard user at the top of the page.
  byId("history").hidden = !hasChoice && document.activeElement !== byId("inputs");
  fill("inputs", [open.id, ...inputs], () => [
    set(html("option", "Go back to…"), { value: "", hidden: "" }),
    ...inputs.map((input, index) =>
      set(html("option", describe(input, index)), { value: input.id }),
    ),
  ]);
  field("inputs").value = listed(open.id)?.id ?? "";

  const fault = view.refusal?.of === "input" ? view.refusal.fault : undefined;
  fill("input-fault", [fault], () => (fault ? [faultCard(fault, () => lastTry())] : []));
  byId("unstored").hidden = !unstored.has(open.id);
  const canUndo = cleared.length > 0 && inputs.length === 0;
  fill("cleared", [canUndo], () => (canUndo ? [clearedCard()] : []));
}

/**
 * @param {Input} input
 * @param {number} index
 */
function describe({ text, isOwn, attempts }, index) {
  const lines = text.slice(0, MAX_SHOWN).trim().split("\n");
  const start = lines.length === 1 ? lines[0].slice(0, 20) : `${lines.length} lines`;
  const facts = [text.length > MAX_SHOWN ? "a very long text" : start];
  if (!isOwn) facts.push("for practice");
  const attempt = attempts.at(-1);
  if (attempt) facts.push(`answer ${attempt.answer.slice(0, 12)}`);
  return `${index + 1}: ${facts.join(", ")}`;
}

function clearedCard() {
  const undo = button("Undo", () => {
    undoClear();
    box.focus();
  });
  return card("plain", "Cleared.", paragraph("Nothing is stored in this browser now."), undo);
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
function openFile(file) {
  if (!file) return;
  const choice = ++choiceCount;
  const reader = new FileReader();
  reader.onload = () => {
    const text = `${reader.result}`;
    if (choice !== choiceCount) return;
    if (/\S/.test(text)) openText(text, true);
    else refuse(refusal(`\`${file.name}\` is empty`, "save your input into it, and open it again"));
  };
  reader.onerror = () => refuse(refusal(`\`${file.name}\` cannot be read`, "choose another file"));
  // Unlike `text()`, this also decodes UTF-16.
  reader.readAsText(file.slice(0, MAX_READ));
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
  clear();
};
byId("save-input").onclick = () => download("input.txt", state.open.text);
byId("open").onclick = () => field("file").click();
byId("file").onchange = () => {
  openFile(field("file").files?.[0]);
  field("file").value = "";
};
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  openFile(event.dataTransfer.files[0]);
};
for (const source of document.querySelectorAll("button")) {
  const { puzzle, example } = source.dataset;
  if (puzzle) source.onclick = () => borrow(/** @type {Puzzle} */ (puzzle), example);
}
