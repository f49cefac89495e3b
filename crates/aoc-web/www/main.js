// The input: where it comes from, and what follows from reading it.

import { draw, resetAnswers, resume } from "./answers.js";
import { byId, download, field, html, set, show } from "./dom.js";
import { ask, cancel, setInput } from "./engine.js";
import { attempt, sentence } from "./faults.js";
import { player } from "./player.js";
import { load, store } from "./storage.js";
import { keepSecrets } from "./viewer.js";

/** A text box that holds more than this freezes the page. */
const MAX_SHOWN = 300_000;
/** Enough of a file for the reader to see that it is past its limit. */
const MAX_READ = 65 << 20;

const box = field("input");
const invitation = box.placeholder;
const reading = byId("reading");
let text = "";
/**
 * Where the text comes from. A file becomes the user's own once it has been read.
 * @type {"own" | "borrowed" | "file"}
 */
let origin = "own";
/** The user's own input, from before something else took its place. */
let kept = load("aoc-kept");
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
  keepSecrets(origin !== "borrowed");
  reading.replaceChildren();
  for (const id of ["check", "shown", "maze", "vault"]) byId(id).hidden = true;
  byId("welcome").hidden = false;
  field("save-input").disabled = text === "";
  if (pick === 0) byId("picker").hidden = true;
  if (text.trim() === "") return;
  const describe = async () => {
    const found = await ask("read");
    reading.append(html("p", found.summary), html("ul", ...found.notes.map(noteItem)));
    byId("welcome").hidden = true;
    byId("check").hidden = false;
    if (origin === "file") setOrigin("own");
    await draw();
    await resume(`${pick}\n${text}`);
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

/** @param {typeof origin} next */
function setOrigin(next) {
  origin = next;
  store("aoc-borrowed", next === "own" ? "" : next);
}

/**
 * Takes a whole new text, and keeps the user's own.
 * @param {string} next
 * @param {typeof origin} from
 */
function replace(next, from) {
  if (origin === "own" && text.trim() !== "" && text !== next) {
    kept = text;
    store("aoc-kept", kept);
  }
  setOrigin(from);
  take(next);
}

/** @param {string} next */
function take(next) {
  text = next;
  byId("way-back").hidden = kept === "" || kept === text;
  const isShown = text.length <= MAX_SHOWN;
  if (!isShown || box.value !== text) box.value = isShown ? text : "";
  box.placeholder = isShown
    ? invitation
    : "This input is too long to show here, but it has been read.";
  store("aoc-input", text);
  read(0);
}

/** @param {File | undefined} file */
function open(file) {
  if (!file) return;
  version += 1;
  const [wanted, reader] = [version, new FileReader()];
  reader.onload = () => wanted === version && replace(`${reader.result}`, "file");
  reader.onerror = () => show(reading, html("p", "That file cannot be read."));
  // Unlike `text()`, this also decodes UTF-16.
  reader.readAsText(file.slice(0, MAX_READ));
}

box.oninput = () => {
  // An edited example is still an example, but a text that shares no start with it is new.
  if (box.value.slice(0, 4) !== text.slice(0, 4) && origin !== "own") setOrigin("own");
  take(box.value);
};
box.onpaste = (event) => {
  const pasted = event.clipboardData?.getData("text") ?? "";
  const isWhole = (box.selectionEnd ?? 0) - (box.selectionStart ?? 0) === box.value.length;
  if (pasted.length <= MAX_SHOWN && !isWhole) return;
  event.preventDefault();
  replace(pasted, "own");
};
byId("clear").onclick = () => {
  if (origin === "own") {
    kept = kept === text ? "" : kept;
    store("aoc-kept", kept);
    store("aoc-narrowing", "");
  }
  setOrigin("own");
  take("");
};
byId("way-back").onclick = () => replace(kept, "own");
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
      replace(
        (await ask(example ? "example" : "generate", { puzzle, number: number() })).text,
        "borrowed",
      ),
    );
  };
}

origin = /** @type {typeof origin} */ (load("aoc-borrowed") || "own");
take(load("aoc-input"));
