// Day 17: the solver's own search, drawn over the true tree of the small passcode.

import { card, paragraph, quoting } from "./cards.js";
import { html, set, svg } from "./dom.js";

/** @import { Search, SearchNode } from "./replies.js" */

const CELL = 28;
const RADIUS = 10;
const LEGEND =
  "Each circle is a room, named for the move into it. It hashed those that are filled. Red marks its first slip, and ◆ the vault.";

/** @param {Search} search */
export function searchCard({ nodes, finding }) {
  const [, ...line] = quoting(finding);
  const frame = set(html("div", tree(nodes)), { class: "tree", tabindex: 0 });
  return card("plain", finding.text, ...line, frame, set(paragraph(LEGEND), { class: "caption" }));
}

/**
 * The start is on the left. A first child goes on in its parent's row, and any other starts a new one.
 * @param {SearchNode[]} nodes
 */
function tree(nodes) {
  /** @type {number[]} For each depth, the row of the last node there. */
  const rows = [];
  let row = 0;
  const links = [];
  const rooms = [];
  for (const [index, { moves, kind }] of nodes.entries()) {
    const depth = moves.length;
    if (index > 0 && depth <= nodes[index - 1].moves.length) row += 1;
    rows[depth] = row;
    const [x, y] = [depth, row].map((cells) => (cells + 0.5) * CELL);
    if (depth > 0) links.push(`M${x - CELL} ${(rows[depth - 1] + 0.5) * CELL}V${y}H${x}`);
    const label = kind === "vault" ? "◆" : (moves.at(-1) ?? "");
    const shapes = [svg("title", {}, moves), svg("circle", { r: RADIUS }), svg("text", {}, label)];
    rooms.push(svg("g", { class: `is-${kind}`, transform: `translate(${x} ${y})` }, ...shapes));
  }
  const width = CELL * (1 + Math.max(...nodes.map(({ moves }) => moves.length)));
  const attributes = {
    width,
    height: CELL * (row + 1),
    role: "img",
    "aria-label": "The tree of paths",
  };
  return svg("svg", attributes, svg("path", { d: links.join("") }), ...rooms);
}
