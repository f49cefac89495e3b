// Checking the user's answer, and giving the right one only when asked.

import { byId, field, html, set, show } from "./dom.js";
import { ask } from "./engine.js";
import { attempt } from "./faults.js";
import { showMaze } from "./maze.js";
import { narrow, notesFor } from "./narrow.js";
import { player } from "./player.js";
import { playPart, showRooms } from "./rooms.js";
import { watch } from "./route.js";
import { askOfShown, setShown } from "./viewer.js";

/** @import { Finding } from "./replies.js" */

const PARTS = [1, 2];
const box = byId("finding");
/** Tells the input in the box from others. */
let input = "";

function resetFinding() {
  box.replaceChildren();
  for (const id of ["narrow", "hints"]) byId(id).hidden = true;
}

export function resetAnswers() {
  resetFinding();
  for (const part of PARTS) byId(`answer-${part}`).replaceChildren();
}

/**
 * Draws `small` and plays its `part`, or else draws the input in the box.
 * @param {string} [small]
 * @param {number} [part]
 */
export async function draw(small, part = 1) {
  setShown(small);
  player.hide();
  const found = await askOfShown("read");
  byId(found.puzzle).hidden = false;
  if (found.puzzle === "maze") showMaze(found);
  else await showRooms(found);
  if (small !== undefined) await (found.puzzle === "maze" ? watch(part) : playPart(part));
}

/** @param {Finding} finding */
function showHints({ traps, checkpoints, judge }) {
  const rows = checkpoints.flatMap(([name, value]) => [html("dt", name), html("dd", value)]);
  byId("traps").replaceChildren(...traps.map((trap) => html("li", trap)));
  byId("checkpoints").replaceChildren(...rows);
  byId("judge").textContent = judge;
  byId("hints").hidden = false;
}

async function check() {
  resetFinding();
  if (!byId("shown").hidden) await draw();
  const [part, answer] = [Number(field("part").value), field("given").value];
  const finding = await ask("check", { part, answer });
  const { isRight, verdict, explanation } = finding;
  const card = html("div", html("strong", `${isRight ? "✓" : "✗"} ${verdict}`));
  card.append(...explanation.map((line) => html("p", line)));
  show(box, set(card, { class: isRight ? "card right" : "card wrong" }));
  if (isRight) return;
  showHints(finding);
  await narrow({ input, part, answer }, (small) => attempt(box, () => draw(small, part)));
}

/**
 * Goes on where the user was with this input before a reload.
 * @param {string} identity
 */
export async function resume(identity) {
  input = identity;
  const notes = notesFor(input);
  if (!notes) return;
  [field("part").value, field("given").value] = [`${notes.part}`, notes.answer];
  await attempt(box, check);
}

byId("ask").onsubmit = (event) => {
  event.preventDefault();
  attempt(box, check);
};
byId("show-own").onclick = () => attempt(box, () => draw());
byId("get-judge").onclick = () => set(byId("install"), { open: "" });

for (const part of PARTS) {
  const output = byId(`answer-${part}`);
  byId(`reveal-${part}`).onclick = () =>
    attempt(output, async () => output.replaceChildren((await ask("solve", { part })).text));
}
