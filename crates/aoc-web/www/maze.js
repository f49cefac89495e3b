// The maze: its walls and its portals.

import { byId, field, hasChanged, html, set, svg, textsOf } from "./dom.js";
import { saveSnapshot } from "./snapshot.js";
import { follow, resetZoom, wasDragged } from "./zoom.js";

/** @import { Maze, Portal } from "./replies.js" */

const SHAPES = {
  inner: "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  outer: "M-.9-.9h1.8v1.8h-1.8z",
  end: "M0-1.4L1.4 0L0 1.4L-1.4 0z",
};
const MIN_SCALE = 0.42;

const board = byId("board");
/** @type {Map<Portal, Element>} */
let marks = new Map();

/** @param {Maze | undefined} maze */
export function drawMaze(maze) {
  if (!hasChanged("board", [maze]) || !maze) return;
  const { walls, portals } = maze;
  byId("drawn").hidden = walls === null;
  byId("too-large").hidden = walls !== null;
  if (walls === null) return;

  const [width, height] = maze.size;
  const side = Math.max(width, height);
  // Marks and labels grow with the maze, so that they stay legible.
  const scale = Math.min(Math.max(side / 125, MIN_SCALE), 1);
  const margin = 3 * scale;
  set(board, { viewBox: [-margin, -margin, width + 2 * margin, height + 2 * margin].join(" ") });
  board.style.setProperty("--scale", `${scale}`);
  set(byId("walls"), { d: walls });

  marks = new Map(
    portals.map((end) => [end, drawPortal(end, Math.min(scale, roomFor(end, portals)))]),
  );
  byId("portals").replaceChildren(...marks.values());
  const labels = [...new Set(portals.map(({ label }) => label))].sort();
  const none = set(html("option", "Find a portal"), { value: "" });
  byId("portal").replaceChildren(none, ...labels.map((label) => html("option", label)));
  pointOut("");
  resetZoom(side, board.querySelector("[data-label=AA]"));
}

/**
 * @param {Portal} portal
 * @param {number} scale
 */
function drawPortal(portal, scale) {
  const { label, shape, tile } = portal;
  const [dx, dy] = portal.facing;
  const mark = svg(
    "g",
    { class: shape, "data-label": label, transform: `translate(${tile}) scale(${scale})` },
    svg("circle", { cx: dx * 1.5, cy: dy * 1.5, r: 2.6 }),
    svg("path", { d: SHAPES[shape] }),
    svg("text", { x: dx * 3.2, y: dy * 2.7 }, label),
  );
  mark.onclick = () => {
    if (wasDragged()) return;
    const partner = pointOut(label).find((end) => end !== mark);
    follow(partner ?? mark);
  };
  return mark;
}

/**
 * The largest scale at which the label of `portal` keeps clear of the others.
 * @param {Portal} portal
 * @param {Portal[]} portals
 */
function roomFor(portal, portals) {
  const [x, y] = portal.tile;
  let room = Infinity;
  for (const other of portals.filter((end) => end !== portal)) {
    const distance = Math.max(Math.abs(other.tile[0] - x), Math.abs(other.tile[1] - y));
    const facesAlike = `${other.facing}` === `${portal.facing}`;
    room = Math.min(room, distance / (facesAlike ? 3.6 : 7));
  }
  return Math.max(room, MIN_SCALE);
}

/**
 * Ties the ends of a portal together.
 * @param {string} label
 * @returns {Element[]} Their marks.
 */
function pointOut(label) {
  const ends = [...marks].filter(([portal]) => portal.label === label);
  field("portal").value = label;
  byId("pair").textContent = ends.map(([portal]) => portal.name).join(" ↔ ");
  set(byId("tie"), { points: ends.map(([portal]) => portal.tile).join(" ") });
  for (const [portal, mark] of marks) mark.classList.toggle("pointed", portal.label === label);
  return ends.map(([, mark]) => mark);
}

byId("portal").onchange = () => {
  const [mark] = pointOut(field("portal").value);
  if (mark) follow(mark);
};
byId("save-maze").onclick = () => {
  const captions = textsOf("#maze-message strong, #maze-message p, #position, #pair");
  saveSnapshot("maze.svg", board, byId("frame"), captions);
};
