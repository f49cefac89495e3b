// The sixteen rooms: walking them, and playing a path.

import { faultCard } from "./cards.js";
import { bringIntoView, byId, field, hasChanged, html, prose, set, svg, textsOf } from "./dom.js";
import { ask, lookUp } from "./engine.js";
import { player } from "./player.js";
import { saveSnapshot } from "./snapshot.js";
import { changeView } from "./state.js";

/** @import { Motion } from "./model.js" */
/** @import { Door, Source, Vault, Walk } from "./replies.js" */

const WAYS = [
  { letter: "U", name: "Up", turn: 0 },
  { letter: "D", name: "Down", turn: 180 },
  { letter: "L", name: "Left", turn: 270 },
  { letter: "R", name: "Right", turn: 90 },
];
/** @type {Record<Door, string>} */
const DOOR_SHAPES = {
  open: "M-.1-.42L0-.57L.1-.42z",
  locked: "M-.17-.53h.34v.06h-.34z",
  wall: "",
  unused: "",
};
const NO_PATH = "No path reaches the vault: each one ends behind locked doors.";

const roomMessage = byId("vault-message");
const pathMessage = byId("path-message");
/**
 * The room on the screen, which the next move starts from.
 * @type {{source: Source, moves: string} | undefined}
 */
let here;
/** Keys can be pressed faster than they are answered, so each move waits for the one before. */
let lastMove = Promise.resolve();

/**
 * @param {Vault | undefined} vault
 * @param {Source} source
 * @param {Motion} motion
 */
export function drawRooms(vault, source, motion) {
  if (!vault) {
    here = undefined;
    hasChanged("rooms", []);
    return;
  }
  const solution =
    motion.kind === "solution" ? lookUp("path", { source, part: motion.part }) : undefined;
  const path = motion.kind === "path" ? motion.moves : solution?.value;
  const moves = motion.kind === "walk" ? motion.moves : (path ?? "");
  const asked = lookUp("walk", { source, moves });
  // A path that is refused leaves the visitor at the start.
  const walk = asked?.fault ? lookUp("walk", { source, moves: "" })?.value : asked?.value;
  if (!hasChanged("rooms", [vault, asked, walk, solution, motion.kind])) return;

  player.hide();
  const fault = solution?.fault ?? asked?.fault;
  pathMessage.replaceChildren(fault ? faultCard(fault) : solution?.value === null ? NO_PATH : "");
  roomMessage.replaceChildren();
  if (!walk) return;

  const drawStep = (/** @type {number} */ step) => {
    here = { source, moves: walk.taken.slice(0, step) };
    drawRoom(vault.passcode, walk, step);
  };
  if (path && !fault) {
    const steps = walk.taken.length;
    pathMessage.append(set(html("p", ...prose(walk.verdict)), { class: "status" }));
    player.start(byId("vault-player"), steps, Math.max(steps / 30, 2), drawStep);
  } else {
    drawStep(walk.taken.length);
    roomMessage.append(...prose(remarkOn(walk)));
  }
}

/** @param {Walk} walk */
function remarkOn({ taken, rooms, verdict, hasEnded }) {
  if (hasEnded) return verdict;
  if (rooms[taken.length].doors.includes("open")) return "";
  return taken ? "All doors are shut here. Undo a move." : "All doors are shut here.";
}

/**
 * @param {string} passcode
 * @param {Walk} walk
 * @param {number} step
 */
function drawRoom(passcode, { taken, rooms }, step) {
  const { at, name, digits, doors } = rooms[step];
  const lastRooms = rooms.slice(Math.max(step - 8, 0), step + 1);
  set(byId("visitor"), { transform: `translate(${at})` });
  set(byId("tracks"), { points: lastRooms.map((room) => room.at).join(" ") });
  byId("doors").replaceChildren(
    ...WAYS.map(({ turn }, way) =>
      svg("path", { class: doors[way], d: DOOR_SHAPES[doors[way]], transform: `rotate(${turn})` }),
    ),
  );
  byId("hashed").replaceChildren(passcode, html("b", taken.slice(0, step)));
  byId("hashed").scrollTop = byId("hashed").scrollHeight;
  byId("room").textContent = `Move ${step} · ${name}`;
  set(byId("scrub"), { "aria-valuetext": `move ${step}, ${name}` });
  WAYS.forEach((way, index) => {
    const parts = [html("b", digits[index]), html("span", way.name), html("small", doors[index])];
    set(byId(`go-${way.letter}`), { class: doors[index] }).replaceChildren(...parts);
  });
}

/** @param {(moves: string) => string} change */
function move(change) {
  lastMove = lastMove.then(async () => {
    if (!here) return;
    const { source } = here;
    const moves = change(here.moves);
    await ask("walk", { source, moves });
    changeView({ request: { text: source.text, motion: { kind: "walk", moves } } });
  });
}

for (const { letter } of WAYS) byId(`go-${letter}`).onclick = () => move((moves) => moves + letter);
byId("undo").onclick = () => move((moves) => moves.slice(0, -1));
byId("restart").onclick = () => move(() => "");
byId("try-path").onsubmit = async (event) => {
  event.preventDefault();
  if (!here) return;
  const { source } = here;
  const moves = field("path").value;
  await ask("walk", { source, moves });
  changeView({ request: { text: source.text, motion: { kind: "path", moves } } });
  bringIntoView("stage");
};
byId("save-vault").onclick = () => {
  const captions = textsOf("#path-message, #room, #hashed, #vault-message");
  saveSnapshot("rooms.svg", byId("plan"), byId("plan"), captions);
};
byId("vault").onkeydown = (event) => {
  const isTyping =
    event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const way = WAYS.find(({ letter, name }) =>
    [`Arrow${name}`, letter, letter.toLowerCase()].includes(event.key),
  );
  if (!way && event.key !== "Backspace") return;
  event.preventDefault();
  byId(way ? `go-${way.letter}` : "undo").click();
};
