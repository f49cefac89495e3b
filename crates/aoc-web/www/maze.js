// The maze: its walls, its portals, and zooming.

import { byId, field, html, set, svg } from "./dom.js";
import { centre, resetRoute } from "./route.js";

/** @import { Maze, Portal } from "./replies.js" */

const SHAPES = {
  inner: "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  outer: "M-.9-.9h1.8v1.8h-1.8z",
  end: "M0-1.4L1.4 0L0 1.4L-1.4 0z",
};
const ZOOM_STEP = 1.6;
/** Zooming in stops at about this many tiles across. */
const FEWEST_TILES = 14;

const [frame, board] = [byId("frame"), byId("board")];
/** @type {Portal[]} */
let portals = [];
let [zoom, mostZoom] = [1, 1];

/** @param {number} next */
function zoomTo(next) {
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = frame;
  const factor = Math.min(Math.max(next, 1), mostZoom) / zoom;
  zoom *= factor;
  frame.style.setProperty("--zoom", `${zoom}`);
  frame.scrollTo(
    (scrollLeft + clientWidth / 2) * factor - clientWidth / 2,
    (scrollTop + clientHeight / 2) * factor - clientHeight / 2,
  );
  follow();
}

/** Keeps the walker or the chosen portal in view, whichever moved last. */
function follow() {
  const followed = board.querySelector(frame.dataset.follows ?? "nothing");
  if (followed) centre(followed, 0);
}

/** @param {string} label */
function point(label) {
  const ends = portals.filter((portal) => portal.label === label);
  field("portal").value = label;
  byId("pair").textContent = ends.map((end) => end.name).join(" ↔ ");
  set(byId("tie"), { points: ends.map(({ tile }) => tile).join(" ") });
  for (const mark of byId("portals").children)
    mark.classList.toggle("pointed", mark.getAttribute("data-label") === label);
}

/**
 * @param {Portal} portal
 * @param {number} scale Marks and labels grow with the maze, so that they stay legible.
 */
function drawPortal({ label, shape, tile, facing: [dx, dy] }, scale) {
  const mark = svg(
    "g",
    { class: shape, "data-label": label, transform: `translate(${tile}) scale(${scale})` },
    svg("circle", { cx: dx * 1.5, cy: dy * 1.5, r: 2.6 }),
    svg("path", { d: SHAPES[shape] }),
    svg("text", { x: dx * 3.2, y: dy * 2.7 }, label),
  );
  mark.onclick = () => {
    point(label);
    frame.dataset.follows = `#portals .${shape}.pointed`;
  };
  return mark;
}

/**
 * The largest scale at which the label of `portal` keeps clear of the others.
 * @param {Portal} portal
 */
function roomFor(portal) {
  const room = (/** @type {Portal} */ { tile: [x, y], facing }) =>
    Math.max(Math.abs(x - portal.tile[0]), Math.abs(y - portal.tile[1])) /
    (`${facing}` === `${portal.facing}` ? 3.6 : 7);
  return Math.max(Math.min(...portals.filter((other) => other !== portal).map(room)), 0.42);
}

/** @param {Maze} maze */
export function showMaze({ size: [width, height], walls, portals: all }) {
  const side = Math.max(width, height);
  const scale = Math.min(Math.max(side / 125, 0.42), 1);
  const margin = 3 * scale;
  [portals, mostZoom] = [all, Math.max(side / FEWEST_TILES, 1)];
  resetRoute();
  byId("drawn").hidden = walls === null;
  if (walls === null) return byId("maze-message").append("This maze is too large to draw here.");
  set(board, { viewBox: [-margin, -margin, width + 2 * margin, height + 2 * margin].join(" ") });
  board.style.setProperty("--scale", `${scale}`);
  set(byId("walls"), { d: walls });
  byId("portals").replaceChildren(
    ...all.map((portal) => drawPortal(portal, Math.min(scale, roomFor(portal)))),
  );
  const labels = [...new Set(all.map(({ label }) => label))].sort();
  const none = set(html("option", "Find a portal"), { value: "" });
  byId("portal").replaceChildren(none, ...labels.map((label) => html("option", label)));
  point("");
  zoomTo(1);
}

byId("portal").onchange = () => {
  point(field("portal").value);
  frame.dataset.follows = "#portals .pointed";
  follow();
};
byId("zoom-in").onclick = () => zoomTo(zoom * ZOOM_STEP);
byId("zoom-out").onclick = () => zoomTo(zoom / ZOOM_STEP);
