// What the text in the box holds, or why it cannot be read.

import { goTo } from "./box.js";
import { choices, faultCard, paragraph, sentence } from "./cards.js";
import { button, byId, field, fill, html, prose, set } from "./dom.js";
import { lookUp } from "./engine.js";
import { sourceOf } from "./records.js";
import { changeInput, state } from "./state.js";

/** @import { Fault, Maze, Vault } from "./replies.js" */

/** @returns {Maze | Vault | undefined} The input, once it is chosen and read. */
export function drawReading() {
  const input = state.open;
  const found = /\S/.test(input.text) ? lookUp("choices", { text: input.text }) : undefined;
  const hasSeveral = (found?.value?.length ?? 0) > 1;
  drawPicker(found?.value ?? []);

  // To take the first of several would be a guess.
  const isChosen = found?.value !== undefined && (!hasSeveral || input.pick !== null);
  const read = isChosen ? lookUp("read", { source: sourceOf(input) }) : undefined;
  const fault = found?.fault ?? read?.fault;
  fill("reading", [fault, read, input.asIs], () => {
    if (fault) return [refusalCard(fault)];
    return read?.value ? describe(read.value) : [];
  });
  return read?.value;
}

/** @param {string[]} descriptions */
function drawPicker(descriptions) {
  byId("picker").hidden = descriptions.length < 2;
  fill("pick", descriptions, () => [
    set(html("option", "Choose one"), { value: "", hidden: "" }),
    ...descriptions.map((text, pick) =>
      set(html("option", `${pick + 1}: ${text}`), { value: pick }),
    ),
  ]);
  field("pick").value = `${state.open.pick ?? ""}`;
}

/** @param {Maze | Vault} read */
function describe({ summary, notes }) {
  const items = notes.map((note) => html("li", ...prose(sentence(note))));
  const taken = state.open.asIs ? [paragraph("It is taken as it is, at your word.")] : [];
  return [html("p", summary), ...taken, html("ul", ...items)];
}

/** @param {Fault} fault */
function refusalCard(fault) {
  const { place } = fault;
  const actions = choices();
  if (place) {
    const label = `Go to line ${place.line}, column ${place.column}`;
    actions.append(button(label, () => goTo(place.line, place.column)));
  }
  if (fault.isLostLine) actions.append(button("Take it as it is", takeAsItIs));
  const message = faultCard(fault);
  message.append(actions);
  return message;
}

function takeAsItIs() {
  byId("reading").focus();
  changeInput({ asIs: true });
}

byId("pick").onchange = () => changeInput({ pick: Number(field("pick").value), asIs: false });
