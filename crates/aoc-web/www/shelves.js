// The lists of the user's inputs and solvers, and taking things off them.

import { card, choices, counted, paragraph } from "./cards.js";
import { button, byId, field, fill, html, set } from "./dom.js";
import { forgetJudging } from "./judging.js";
import { changeState, remove, removeAll, restore, state } from "./state.js";

/** @import { Kind } from "./model.js" */

/** @type {Kind[]} */
const KINDS = ["inputs", "solvers"];
const TIME = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/**
 * @template {{id: string}} Entry
 * @param {Kind} kind
 * @param {Entry[]} entries
 * @param {string} openId
 * @param {(entry: Entry) => string} describe
 */
export function drawShelf(kind, entries, openId, describe) {
  const option = (/** @type {Entry} */ entry, /** @type {number} */ index) => {
    const label = `${index + 1}: ${describe(entry)} (${TIME.format(parseInt(entry.id, 10) || 0)})`;
    return set(html("option", label), { value: entry.id });
  };
  const isListed = entries.some(({ id }) => id === openId);
  byId(`${kind}-shelf`).hidden = entries.length === 0;
  fill(kind, entries, () => [
    set(html("option", "Go back to…"), { value: "", hidden: "" }),
    ...entries.map(option),
  ]);
  field(kind).value = isListed ? openId : "";
  field(`remove-${kind}`).disabled = !isListed;

  const last = state.removed[kind].at(-1);
  fill(`removed-${kind}`, [last], () => {
    const undo = button("Put it back", () => {
      boxOf(kind).focus();
      restore(kind);
    });
    return last ? [card("plain", `Removed ${describe(/** @type {never} */ (last))}. `, undo)] : [];
  });
}

export function drawRemovingAll() {
  const { inputs, solvers, asksToRemoveAll } = state;
  byId("remove-all").hidden = inputs.length + solvers.length === 0 || asksToRemoveAll;
  fill("removing-all", [asksToRemoveAll, inputs.length, solvers.length], () =>
    asksToRemoveAll ? [question()] : [],
  );
}

function question() {
  const all = `${counted(state.solvers.length, "solver")} and ${counted(state.inputs.length, "input")}`;
  const agree = button("Remove them", () => {
    forgetJudging();
    removeAll();
    boxOf("solvers").focus();
  });
  const refuse = button("Keep them", () => {
    changeState({ asksToRemoveAll: false });
    byId("remove-all").focus();
  });
  const warning = paragraph("Your answers and replies go with them. This cannot be undone.");
  return card("wrong", `Remove ${all} from this browser?`, warning, choices(agree, refuse));
}

/** @param {Kind} kind */
function boxOf(kind) {
  return byId(kind === "inputs" ? "input" : "solver");
}

for (const kind of KINDS) {
  byId(`remove-${kind}`).onclick = () => {
    if (kind === "solvers") forgetJudging();
    remove(kind);
    boxOf(kind).focus();
  };
}
byId("remove-all").onclick = () => {
  changeState({ asksToRemoveAll: true });
  byId("removing-all")
    .querySelector(/** @type {"button"} */ ("button:last-child"))
    ?.focus();
};
