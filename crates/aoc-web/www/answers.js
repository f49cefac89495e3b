// Checking the user's answer, and giving the right one only when asked.

import { byId, field, html, set } from "./dom.js";
import { ask } from "./engine.js";
import { attempt } from "./faults.js";

/** @import { Finding } from "./replies.js" */

const PARTS = [1, 2];
const box = byId("finding");

export function resetAnswers() {
  box.replaceChildren();
  for (const part of PARTS) byId(`answer-${part}`).replaceChildren();
}

/** @param {Finding} finding */
function show({ isRight, verdict, explanation, traps, checkpoints, judge }) {
  const card = html("div", html("strong", `${isRight ? "✓" : "✗"} ${verdict}`));
  card.append(...explanation.map((line) => html("p", line)));
  box.replaceChildren(set(card, { class: isRight ? "card right" : "card wrong" }));
  if (isRight) return;
  const rows = checkpoints.flatMap(([name, value]) => [html("dt", name), html("dd", value)]);
  box.append(
    html("ul", ...traps.map((trap) => html("li", trap))),
    html("h3", "Compare with your solver"),
    html("dl", ...rows),
    html("h3", "Go further"),
    html("p", "The command line runs your solver, unedited, on many inputs:"),
    html("pre", judge),
  );
}

byId("ask").onsubmit = (event) => {
  event.preventDefault();
  box.replaceChildren();
  attempt(box, async () => show(await ask("check", { answer: field("given").value })));
};

for (const part of PARTS) {
  const output = byId(`answer-${part}`);
  byId(`reveal-${part}`).onclick = () =>
    attempt(output, async () => output.replaceChildren((await ask("solve", { part })).text));
}
