// Saving a picture just as it is shown.

import { download, set, svg } from "./dom.js";

const WIDTH = 800;
const LINE_HEIGHT = 20;
const MARGIN = 12;
/** As many characters as fit across. */
const LINE = /\S.{0,84}(?=\s|$)|\S{85}/g;
/** The saved file has no style sheet, so these become attributes. */
const STYLES = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
  "paint-order",
  "vector-effect",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
];

/**
 * @param {string} name The file's name.
 * @param {Element} picture
 * @param {Element} frame What is seen through this is saved.
 * @param {string[]} captions
 */
export function saveSnapshot(name, picture, frame, captions) {
  const view = visiblePart(/** @type {SVGSVGElement} */ (picture), frame);
  const height = Math.round((WIDTH * view.height) / view.width);
  const lines = captions.flatMap((caption) => caption.match(LINE) ?? []);
  const top = 2 * MARGIN + lines.length * LINE_HEIGHT;
  const page = getComputedStyle(document.body);
  const font = { fill: page.color, "font-family": "monospace", "font-size": 15 };
  const viewBox = [view.x, view.y, view.width, view.height].join(" ");

  const file = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${top + height}`, width: WIDTH },
    svg("rect", { width: "100%", height: "100%", fill: page.getPropertyValue("--panel") }),
    ...lines.map((line, row) =>
      svg("text", { ...font, x: MARGIN, y: MARGIN / 2 + (row + 1) * LINE_HEIGHT }, line),
    ),
    svg("svg", { y: top, width: WIDTH, height, viewBox }, ...[...picture.children].map(styledCopy)),
  );
  download(name, new XMLSerializer().serializeToString(file));
}

/**
 * @param {SVGSVGElement} picture
 * @param {Element} frame
 * @returns {DOMRect} In the picture's own units.
 */
function visiblePart(picture, frame) {
  const toPicture = picture.getScreenCTM()?.inverse();
  const { left, top, right, bottom } = frame.getBoundingClientRect();
  const start = new DOMPoint(left, top).matrixTransform(toPicture);
  const end = new DOMPoint(right, bottom).matrixTransform(toPicture);
  const whole = picture.viewBox.baseVal;
  const x = Math.max(start.x, whole.x);
  const y = Math.max(start.y, whole.y);
  const width = Math.min(end.x, whole.x + whole.width) - x;
  const height = Math.min(end.y, whole.y + whole.height) - y;
  return new DOMRect(x, y, width, height);
}

/**
 * @param {Element} element
 * @returns {Element}
 */
function styledCopy(element) {
  const style = getComputedStyle(element);
  const copy = /** @type {Element} */ (element.cloneNode());
  set(copy, Object.fromEntries(STYLES.map((name) => [name, style.getPropertyValue(name)])));
  if (element.children.length > 0) copy.append(...[...element.children].map(styledCopy));
  else copy.textContent = element.textContent;
  return copy;
}
