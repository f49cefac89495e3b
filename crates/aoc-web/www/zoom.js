// Zooming into the maze, and moving about in it.

import { byId } from "./dom.js";

const ZOOM_STEP = 1.6;
/** Zooming in stops at about this many tiles across. */
const FEWEST_TILES = 14;
/** A press that moves less than this many pixels is a click. */
const SLIP = 4;

const frame = byId("frame");
let zoom = 1;
let maxZoom = 1;
/**
 * What stays in the middle while zooming, until the user drags the maze elsewhere.
 * @type {Element | null}
 */
let followed = null;
/** How far the pointer has moved since it was pressed. */
let dragged = 0;

/**
 * @param {number} side The longer side of a new maze, in tiles.
 * @param {Element | null} start Where to zoom to. The middle of a maze is its blank hole.
 */
export function resetZoom(side, start) {
  maxZoom = Math.max(side / FEWEST_TILES, 1);
  followed = start;
  zoomTo(1);
}

/**
 * Brings `element` to the middle, and keeps it there while zooming.
 * @param {Element} element
 * @param {number} slack How far off the middle it may be, as a share of the view.
 */
export function follow(element, slack = 0) {
  followed = element;
  const view = frame.getBoundingClientRect();
  const target = element.getBoundingClientRect();
  const dx = target.x - view.x + (target.width - view.width) / 2;
  const dy = target.y - view.y + (target.height - view.height) / 2;
  if (Math.abs(dx) > view.width * slack || Math.abs(dy) > view.height * slack) {
    frame.scrollBy(dx, dy);
  }
}

/** Whether the click that is being handled was the end of a drag. */
export function wasDragged() {
  return dragged > SLIP;
}

/** @param {number} next */
function zoomTo(next) {
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = frame;
  const factor = Math.min(Math.max(next, 1), maxZoom) / zoom;
  zoom *= factor;
  frame.style.setProperty("--zoom", `${zoom}`);
  frame.scrollTo(
    (scrollLeft + clientWidth / 2) * factor - clientWidth / 2,
    (scrollTop + clientHeight / 2) * factor - clientHeight / 2,
  );
  if (followed) follow(followed);
}

// A finger scrolls the frame by itself, and so do the arrow keys.
frame.onpointerdown = (press) => {
  dragged = 0;
  if (press.pointerType !== "mouse" || press.button !== 0 || press.target === frame) return;
  const { scrollLeft, scrollTop } = frame;
  window.onpointermove = (move) => {
    const dx = move.clientX - press.clientX;
    const dy = move.clientY - press.clientY;
    dragged = Math.max(dragged, Math.hypot(dx, dy));
    if (!wasDragged()) return;
    followed = null;
    frame.scrollTo(scrollLeft - dx, scrollTop - dy);
  };
  window.onpointerup = () => {
    window.onpointermove = null;
  };
};
for (const event of ["touchmove", "wheel", "keydown"]) {
  const letGo = () => {
    if (zoom > 1) followed = null;
  };
  frame.addEventListener(event, letGo, { passive: true });
}
byId("zoom-in").onclick = () => zoomTo(zoom * ZOOM_STEP);
byId("zoom-out").onclick = () => zoomTo(zoom / ZOOM_STEP);
