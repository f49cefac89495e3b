// The input: where it comes from, and what follows from reading it.

import { resetAnswers } from "./answers.js";
import { byId, download, field, html, set } from "./dom.js";
import { ask, cancel, setInput } from "./engine.js";
import { attempt, sentence } from "./faults.js";
import { showMaze } from "./maze.js";
import { player } from "./player.js";
import { showRooms } from "./rooms.js";

const STORED = "aoc-input";
/** A text box that holds more than this freezes the page. */
const MOST_SHOWN = 300_000;
/** Enough of a file for the reader to see that it is past its limit. */
const MOST_READ = 65 << 20;

const box = field("input");
const invitation = box.placeholder;
const reading = byId("reading");
let text = "";
/** Counts the inputs, so that a file that is slow to open does not replace a newer one. */
let version = 0;

/**
 * @param {number} line
 * @param {number} column
 */
function link(line, column) {
  const button = html("button", `Go to line ${line}`);
  button.onclick = () => {
    const lines = box.value.split("\n");
    const before = [
      ...lines.slice(0, line - 1),
      [...(lines[line - 1] ?? "")].slice(0, column - 1).join(""),
    ];
    const at = before.join("\n").length;
    box.focus();
    box.setSelectionRange(at, at + 1);
    box.scrollTop = ((line - 3) / lines.length) * box.scrollHeight;
  };
  return set(button, { class: "link" });
}

/** @param {string} note */
function noteItem(note) {
  const [, line] = note.match(/\blines? (\d+)/) ?? [];
  const [, column] = note.match(/\bcolumn (\d+)/) ?? [];
  const item = html("li", sentence(note), " ");
  if (line || column) item.append(link(Number(line ?? 3), Number(column ?? 1)));
  return item;
}

/** @param {number} pick */
async function read(pick) {
  version += 1;
  setInput(text, pick);
  player.hide();
  resetAnswers();
  reading.replaceChildren();
  for (const id of ["check", "maze", "vault"]) byId(id).hidden = true;
  byId("welcome").hidden = false;
  field("save-input").disabled = text === "";
  if (pick === 0) byId("picker").hidden = true;
  if (text.trim() === "") return;
  const describe = async () => {
    const found = await ask("read");
    reading.append(html("p", found.summary), html("ul", ...found.notes.map(noteItem)));
    byId("welcome").hidden = true;
    byId("check").hidden = false;
    byId(found.puzzle).hidden = false;
    if (found.puzzle === "maze") showMaze(found);
    else await showRooms(found);
  };
  await attempt(reading, describe, link);
  if (pick === 0) await attempt(reading, offerChoices);
}

async function offerChoices() {
  const { count } = await ask("count");
  byId("picker").hidden = count < 2;
  byId("pick").replaceChildren(
    ...Array.from({ length: count }, (_, index) => html("option", `${index + 1}`)),
  );
}

/** @param {string} next */
function take(next) {
  text = next;
  const isShown = text.length <= MOST_SHOWN;
  if (!isShown || box.value !== text) box.value = isShown ? text : "";
  box.placeholder = isShown
    ? invitation
    : "This input is too long to show here, but it has been read.";
  try {
    localStorage.removeItem(STORED);
    if (text) localStorage.setItem(STORED, text);
  } catch {
    // Storage may be full or switched off. The page works without it.
  }
  read(0);
}

/** @param {File | undefined} file */
function open(file) {
  if (!file) return;
  take("");
  const [wanted, reader] = [version, new FileReader()];
  reader.onload = () => wanted === version && take(`${reader.result}`);
  reader.onerror = () => reading.replaceChildren(html("p", "That file cannot be read."));
  // Unlike `text()`, this also decodes UTF-16.
  reader.readAsText(file.slice(0, MOST_READ));
}

box.oninput = () => take(box.value);
box.onpaste = (event) => {
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (pasted.length <= MOST_SHOWN) return;
  event.preventDefault();
  take(pasted);
};
byId("clear").onclick = () => take("");
byId("save-input").onclick = () => download("input.txt", text);
byId("pick").onchange = () => read(Number(field("pick").value) - 1);
byId("open").onclick = () => field("file").click();
byId("file").onchange = () => {
  open(field("file").files?.[0]);
  field("file").value = "";
};
byId("cancel").onclick = () => {
  cancel();
  if (byId("check").hidden) reading.replaceChildren(html("p", "Cancelled."));
};
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  open(event.dataTransfer.files[0]);
};
for (const button of document.querySelectorAll("button")) {
  const { puzzle, example } = button.dataset;
  if (!puzzle) continue;
  const number = () => (example ? Number(example) - 1 : Math.floor(Math.random() * 2 ** 32));
  button.onclick = () => {
    cancel();
    attempt(reading, async () =>
      take((await ask(example ? "example" : "generate", { puzzle, number: number() })).text),
    );
  };
}

try {
  take(localStorage.getItem(STORED) ?? "");
} catch {
  take("");
}
