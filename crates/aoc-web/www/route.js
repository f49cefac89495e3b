// A route through the maze, with its chart and its legs in step.

import { byId, html, set, show } from "./dom.js";
import { offerPicture, player } from "./player.js";
import { askOfShown, unlessSpoiling } from "./viewer.js";

/** @import { Leg, Route } from "./replies.js" */

const PARTS = [1, 2];
/** A route can have a hundred thousand legs, so only this many are listed at a time. */
const LISTED = 300;
const CHARTED = 2000;

const [message, list] = [byId("maze-message"), byId("legs")];
let listedFrom = -1;

/** @param {number} [part] The part that is being shown. */
export function resetRoute(part) {
  player.hide();
  listedFrom = -1;
  message.replaceChildren();
  list.replaceChildren();
  for (const id of ["journey", "position"]) byId(id).hidden = true;
  for (const id of ["reached", "whole", "trail"]) set(byId(id), { d: "" });
  set(byId("walker"), { r: 0 });
  delete byId("frame").dataset.follows;
  for (const other of PARTS) set(byId(`route-${other}`), { "aria-pressed": `${other === part}` });
  offerPicture(byId("save-maze"), message, part);
}

/**
 * @param {Leg[]} legs
 * @param {number} index
 */
function listLegs(legs, index) {
  const from = index - (index % LISTED);
  if (from !== listedFrom) {
    const item = (/** @type {Leg} */ leg) => {
      const button = set(html("button", leg.text), { tabindex: -1 });
      button.onclick = () => player.jump(leg.start + Number(leg.walk === null));
      return html("li", button);
    };
    set(list, { start: from + 1 }).replaceChildren(...legs.slice(from, from + LISTED).map(item));
    listedFrom = from;
  }
  const now = /** @type {HTMLElement} */ (list.children[index - from]);
  if (now.hasAttribute("aria-current")) return;
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  list.scrollTop = set(now, { "aria-current": "step" }).offsetTop - list.clientHeight / 2 + 12;
}

/**
 * Brings `element` to the middle of a zoomed maze.
 * @param {Element} element
 * @param {number} slack How far off the middle it may be, as a share of the view.
 */
export function centre(element, slack) {
  const frame = byId("frame");
  const [view, { x, y, width, height }] = [frame, element].map((it) => it.getBoundingClientRect());
  const [dx, dy] = [x - view.x + (width - view.width) / 2, y - view.y + (height - view.height) / 2];
  if (Math.abs(dx) > view.width * slack || Math.abs(dy) > view.height * slack)
    frame.scrollBy(dx, dy);
}

/**
 * @param {Route} route
 * @param {number} step
 */
function drawStep({ steps, depth, legs, walks }, step) {
  // Walks have the even places. A warp is shown once it has been made.
  const index = legs.findLastIndex((leg) => leg.walk !== null && leg.start <= step);
  const { start, level, walk } = legs[index];
  const tiles = walks[walk ?? 0].slice(0, step - start + 1);
  const [cx, cy] = tiles[tiles.length - 1];
  set(byId("trail"), { d: `M${tiles.join("L")}` });
  set(byId("walker"), { cx, cy, r: 0.6 });
  set(byId("cursor"), { d: `M${step / steps} 0V1`, "data-level": level });
  byId("position").textContent = `Step ${step} of ${steps} · Level ${level}`;
  set(byId("scrub"), { "aria-valuetext": `step ${step}, level ${level} of ${depth}` });
  listLegs(legs, step === start && index > 0 ? index - 1 : index);
  centre(byId("walker"), 0.4);
  byId("frame").dataset.follows = "#walker";
}

/** @param {number} part */
export async function watch(part) {
  const route = await askOfShown("route", { part });
  resetRoute(part);
  if ("reason" in route) {
    set(byId("reached"), { d: route.reached });
    const card = html(
      "div",
      html("strong", "No path."),
      html("p", route.reason, " Those tiles are filled in."),
    );
    return show(message, set(card, { class: "card wrong" }));
  }
  const { steps, depth, legs, walks } = route;
  const charted = legs.filter((_, index) => index % Math.ceil(legs.length / CHARTED) === 0);
  const outline = charted.map((leg) => `H${leg.start / steps}V${leg.level / Math.max(depth, 1)}`);
  set(byId("depth"), { d: `M0 0${outline.join("")}H1V0` });
  byId("chart-title").textContent = depth
    ? `Level along the route, from 0 down to ${depth}`
    : "The whole route is on level 0";
  set(byId("whole"), { d: walks.map((tiles) => `M${tiles.join("L")}`).join("") });
  for (const id of ["journey", "position"]) byId(id).hidden = false;
  player.start(byId("maze-player"), steps, Math.min(Math.max(steps / 20, 6), 120), (step) =>
    drawStep(route, step),
  );
}

for (const part of PARTS) {
  byId(`route-${part}`).onclick = () =>
    unlessSpoiling(message, part, async () => {
      await watch(part);
      byId(message.hasChildNodes() ? "maze-message" : "drawn").scrollIntoView({ block: "nearest" });
    });
}
