// The sixteen rooms: walking them, and playing a path.

import { byId, field, html, set, svg } from "./dom.js";
import { attempt } from "./faults.js";
import { offerPicture, player } from "./player.js";
import { askOfShown, unlessSpoiling } from "./viewer.js";

/** @import { Vault, Walk } from "./replies.js" */

const WAYS = [
  { letter: "U", name: "Up", turn: 0 },
  { letter: "D", name: "Down", turn: 180 },
  { letter: "L", name: "Left", turn: 270 },
  { letter: "R", name: "Right", turn: 90 },
];
/** @type {Record<string, string>} */
const DOORS = { open: "M-.1-.42L0-.57L.1-.42z", locked: "M-.17-.53h.34v.06h-.34z", wall: "" };

/** About the room that is shown, and about the whole path. */
const [message, notice] = [byId("vault-message"), byId("path-message")];
let passcode = "";
/** The moves to the room that is shown. */
let moves = "";
/** Keys can be pressed faster than they are answered, so each move waits for the one before. */
let queue = Promise.resolve();

/**
 * @param {Walk} walk
 * @param {number} step
 */
function drawStep({ taken, rooms, verdict, hasEnded }, step) {
  const { at, name, digits, doors } = rooms[step];
  moves = taken.slice(0, step);
  set(byId("visitor"), { transform: `translate(${at})` });
  set(byId("tracks"), {
    points: rooms
      .slice(Math.max(step - 8, 0), step + 1)
      .map((room) => room.at)
      .join(" "),
  });
  byId("doors").replaceChildren(
    ...WAYS.map(({ turn }, way) =>
      svg("path", { class: doors[way], d: DOORS[doors[way]], transform: `rotate(${turn})` }),
    ),
  );
  byId("hashed").replaceChildren(passcode, html("b", moves));
  byId("hashed").scrollTop = byId("hashed").scrollHeight;
  byId("room").textContent = `Move ${step} · ${name}`;
  set(byId("scrub"), { "aria-valuetext": `move ${step}, ${name}` });
  WAYS.forEach((way, index) => {
    const parts = [html("b", digits[index]), html("span", way.name), html("small", doors[index])];
    set(byId(`go-${way.letter}`), { class: doors[index] }).replaceChildren(...parts);
  });
  const isStuck = !doors.includes("open") && "All doors are shut here. Undo a move.";
  const text = (hasEnded && step === taken.length ? verdict : isStuck) || "";
  if (message.textContent !== text) message.textContent = text;
}

/** @param {(moves: string) => string} change */
function move(change) {
  player.pause();
  const go = async () => {
    const walk = await askOfShown("walk", { moves: change(moves) });
    drawStep(walk, walk.taken.length);
  };
  queue = queue.then(() => attempt(message, go));
  return queue;
}

/** @param {string} path */
async function play(path) {
  const walk = await askOfShown("walk", { moves: path });
  const steps = walk.taken.length;
  notice.replaceChildren(set(html("p", walk.verdict), { class: "status" }));
  player.start(byId("vault-player"), steps, Math.max(steps / 30, 2), (step) =>
    drawStep({ ...walk, hasEnded: true, verdict: "" }, step),
  );
}

/** @param {Vault} vault */
export function showRooms(vault) {
  passcode = vault.passcode;
  queue = Promise.resolve();
  notice.replaceChildren();
  offerPicture(byId("save-vault"), notice);
  return move(() => "");
}

/** @param {number} part */
export async function playPart(part) {
  const { text } = await askOfShown("path", { part });
  offerPicture(byId("save-vault"), notice, part);
  if (text) await play(text);
  else notice.textContent = "No path reaches the vault: each one ends behind locked doors.";
}

/** @param {Promise<void>} start */
async function inView(start) {
  await start;
  byId("stage").scrollIntoView({ block: "nearest" });
}

for (const part of [1, 2])
  byId(`path-${part}`).onclick = () => unlessSpoiling(notice, part, () => inView(playPart(part)));
for (const { letter } of WAYS) byId(`go-${letter}`).onclick = () => move((moves) => moves + letter);
byId("undo").onclick = () => move((moves) => moves.slice(0, -1));
byId("restart").onclick = () => move(() => "");
// A cancelled move is never answered, and must not hold up the next.
byId("cancel").addEventListener("click", () => {
  queue = Promise.resolve();
});
byId("try-path").onsubmit = (event) => {
  event.preventDefault();
  attempt(notice, () => inView(play(field("path").value)));
};
byId("vault").onkeydown = (event) => {
  const way = WAYS.find(({ letter, name }) =>
    [`Arrow${name}`, letter, letter.toLowerCase()].includes(event.key),
  );
  const isTaken =
    event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
  if (
    isTaken ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    !(way || event.key === "Backspace")
  )
    return;
  event.preventDefault();
  byId(way ? `go-${way.letter}` : "undo").click();
};
