// Which input the picture shows, what it does, and whether that may give an answer away.

import { card, faultCard } from "./cards.js";
import { PARTS } from "./check.js";
import { bringIntoView, button, byId, download, fill, hasChanged } from "./dom.js";
import { allAnswered, lookUp } from "./engine.js";
import { drawMaze } from "./maze.js";
import { player } from "./player.js";
import { sourceOf } from "./records.js";
import { drawRooms } from "./rooms.js";
import { drawRoute } from "./route.js";
import { changeView, state } from "./state.js";

/** @import { WrongAnswer } from "./check.js" */
/** @import { Motion } from "./model.js" */
/** @import { Failure, Maze, Narrowing, Part, Source, Vault } from "./replies.js" */
/**
 * @typedef {object} Subject
 * @property {Source} source
 * @property {Motion} motion What the picture does unless the user asks for something else.
 * @property {boolean} isSecret
 */

/** @type {Motion} */
const STILL = { kind: "still" };
let shownText = "";

/**
 * @param {Maze | Vault | undefined} open
 * @param {WrongAnswer | undefined} wrong
 * @param {Narrowing | undefined} narrowing
 */
export function drawPicture(open, wrong, narrowing) {
  const failures = {
    own: null,
    replies: narrowing?.failure,
    round: state.judging?.round?.failures.at(0),
  };
  const failure = failures[state.view.drawn] ?? undefined;
  const subject = failure ? failingInput(failure) : openInput(wrong?.checked.path);
  const { source } = subject;
  shownText = source.text;

  const reply = (failure || open) && lookUp("read", { source });
  const read = reply?.value;
  byId("welcome").hidden = Boolean(failure || open || state.judging);
  document.body.classList.toggle("shows-round", state.view.drawn === "round" && Boolean(failure));
  byId("show-own").hidden = !open;
  drawFailure(failure, read?.puzzle === "vault");
  if (hasChanged("picture", [read])) player.hide();
  byId("maze").hidden = read?.puzzle !== "maze";
  byId("vault").hidden = read?.puzzle !== "vault";
  fill("picture-fault", [reply?.fault], () => (reply?.fault ? [faultCard(reply.fault)] : []));

  const { request, allowed } = state.view;
  const wanted = request?.text === source.text ? request.motion : subject.motion;
  const part = wanted.kind === "solution" ? wanted.part : undefined;
  const spoiled = subject.isSecret && part && !allowed.includes(part) ? part : undefined;
  const motion = spoiled ? STILL : wanted;
  for (const puzzle of ["maze", "vault"]) {
    const warned = read?.puzzle === puzzle ? spoiled : undefined;
    fill(`${puzzle}-spoiler`, [warned], () => (warned ? [spoilerCard(warned, puzzle)] : []));
  }

  const maze = read?.puzzle === "maze" ? read : undefined;
  drawMaze(maze);
  drawRoute(maze?.walls ? source : undefined, motion);
  drawRooms(read?.puzzle === "vault" ? read : undefined, source, motion);
}

/**
 * @param {string | null | undefined} path The user's answer, if that is a path.
 * @returns {Subject}
 */
function openInput(path) {
  const motion = path ? { kind: /** @type {const} */ ("path"), moves: path } : STILL;
  return { source: sourceOf(state.open), motion, isSecret: state.open.isOwn };
}

/**
 * @param {Failure} failure
 * @returns {Subject}
 */
function failingInput({ input, part, path }) {
  return {
    source: { text: input, pick: 0, asIs: true },
    motion: path ? { kind: "path", moves: path } : { kind: "solution", part },
    isSecret: false,
  };
}

/**
 * @param {Failure | undefined} failure
 * @param {boolean} hasWorking A maze's route is in the player instead.
 */
function drawFailure(failure, hasWorking) {
  byId("shown").hidden = !failure;
  byId("working").hidden = !hasWorking;
  if (hasChanged("as-text", [hasWorking])) byId("as-text").toggleAttribute("open", hasWorking);
  fill("failing", [failure?.input], () => [failure?.input ?? ""]);
  fill("working", [failure], () => [failure?.working.join("\n") ?? ""]);
}

/**
 * @param {Part} part
 * @param {string} section
 */
function spoilerCard(part, section) {
  const agree = button("Show it anyway", () => {
    byId(section === "maze" ? `route-${part}` : `path-${part}`).focus();
    changeView({ allowed: [...state.view.allowed, part] });
  });
  return card("plain", `That gives away the answer to part ${part} of your input. `, agree);
}

/** @param {Motion} motion */
function request(motion) {
  changeView({ request: { text: shownText, motion } });
}

/**
 * @param {Part} part
 * @param {string} section
 */
async function watch(part, section) {
  // By way of a still picture, so that a second press starts it again.
  request(STILL);
  request({ kind: "solution", part });
  const agree = byId(`${section}-spoiler`).querySelector("button");
  if (agree) return agree.focus();
  await allAnswered();
  bringIntoView(section === "maze" ? "drawn" : "stage");
}

for (const part of PARTS) {
  byId(`route-${part}`).onclick = () => watch(part, "maze");
  byId(`path-${part}`).onclick = () => watch(part, "vault");
}
byId("save-failing").onclick = () => download("failing-input.txt", shownText);
byId("show-own").onclick = () => {
  changeView({ drawn: "own" });
  byId(byId("maze").hidden ? "plan" : "frame").focus();
};
