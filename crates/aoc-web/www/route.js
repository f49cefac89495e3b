// A route through the maze, with its chart and its legs in step.

import { card, faultCard, paragraph } from "./cards.js";
import { button, byId, hasChanged, html, set } from "./dom.js";
import { lookUp } from "./engine.js";
import { player } from "./player.js";
import { follow } from "./zoom.js";

/** @import { Motion } from "./model.js" */
/** @import { Leg, NoPath, Route, Source } from "./replies.js" */

/** A route can have a hundred thousand legs, so only this many are listed at a time. */
const LISTED = 300;
const CHARTED = 2000;

const message = byId("maze-message");
const list = byId("legs");
let listedFrom = -1;

/**
 * @param {Source | undefined} source The maze that is drawn, if one is.
 * @param {Motion} motion
 */
export function drawRoute(source, motion) {
  const part = source && motion.kind === "solution" ? motion.part : undefined;
  const reply = source && part && lookUp("route", { source, part });
  for (const each of [1, 2]) set(byId(`route-${each}`), { "aria-pressed": `${each === part}` });
  if (!hasChanged("route", [reply])) return;
  clearRoute();
  if (!reply) return;
  if (reply.fault) message.append(faultCard(reply.fault));
  else if ("reason" in reply.value) showNoPath(reply.value);
  else play(reply.value);
}

function clearRoute() {
  player.hide();
  listedFrom = -1;
  message.replaceChildren();
  list.replaceChildren();
  byId("position").replaceChildren();
  for (const id of ["journey", "position"]) byId(id).hidden = true;
  for (const id of ["reached", "whole", "trail"]) set(byId(id), { d: "" });
  set(byId("walker"), { r: 0 });
}

/** @param {NoPath} noPath */
function showNoPath({ reason, reached }) {
  set(byId("reached"), { d: reached });
  message.append(card("wrong", "No path.", paragraph(`${reason} Those tiles are filled in.`)));
}

/**
 * @param {Leg[]} legs
 * @param {number} index
 */
function listLegs(legs, index) {
  const from = index - (index % LISTED);
  if (from !== listedFrom) {
    const item = (/** @type {Leg} */ leg) => {
      const jump = () => player.jump(leg.start + Number(leg.walk === null));
      return html("li", set(button(leg.text, jump), { tabindex: -1 }));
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
  follow(byId("walker"), 0.4);
}

/** @param {Route} route */
function play(route) {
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
