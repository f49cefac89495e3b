// Play, pause, step and scrub, for a route of either puzzle.

import { byId, field } from "./dom.js";

const slider = field("scrub");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {(step: number) => void} */
let draw = () => {};
let stepsPerSecond = 1;
let frame = 0;
/** Starts the player once its picture comes into view. */
const watcher = new IntersectionObserver(
  (sightings) => sightings.some((one) => one.isIntersecting) && play(),
  { threshold: 0.3 },
);

/** @param {number} step */
function seek(step) {
  slider.valueAsNumber = step;
  draw(slider.valueAsNumber);
}

function pause() {
  watcher.disconnect();
  cancelAnimationFrame(frame);
  frame = 0;
  byId("play").textContent = "Play";
}

function play() {
  pause();
  const last = Number(slider.max);
  let step = slider.valueAsNumber < last ? slider.valueAsNumber : 0;
  let before = performance.now();
  const tick = () => {
    const now = performance.now();
    step += (Math.min(now - before, 100) / 1000) * stepsPerSecond * Number(field("speed").value);
    before = now;
    seek(Math.floor(step));
    if (step < last) frame = requestAnimationFrame(tick);
    else pause();
  };
  frame = requestAnimationFrame(tick);
  byId("play").textContent = "Pause";
}

/** @param {number} step */
function jump(step) {
  pause();
  seek(step);
}

slider.oninput = () => jump(slider.valueAsNumber);
byId("play").onclick = () => (frame ? pause() : play());
byId("back").onclick = () => jump(slider.valueAsNumber - 1);
byId("forward").onclick = () => jump(slider.valueAsNumber + 1);

export const player = {
  jump,

  /** Plays from the start, as the user has asked. */
  replay() {
    jump(0);
    play();
  },

  /**
   * Shows the controls in `parent` and starts when that is seen, unless the user prefers no motion.
   * @param {HTMLElement} parent
   * @param {number} steps
   * @param {number} pace Steps a second.
   * @param {(step: number) => void} onStep
   */
  start(parent, steps, pace, onStep) {
    draw = onStep;
    stepsPerSecond = pace;
    slider.max = `${steps}`;
    parent.append(byId("player"));
    byId("player").hidden = false;
    jump(0);
    if (!stillness.matches) watcher.observe(parent.parentElement ?? parent);
  },

  hide() {
    pause();
    byId("player").hidden = true;
  },
};
