// Checking the user's answer, and giving the right one only when asked.

import { card, choices, commandBlock, faultCard, mistakeList, paragraph } from "./cards.js";
import { bringIntoView, button, byId, field, fill, hasChanged, html, prose, set } from "./dom.js";
import { ask, lookUp } from "./engine.js";
import { judgeCommand } from "./languages.js";
import { attemptsAt, newAttempt, sourceOf } from "./records.js";
import { changeAttempt, changeView, isSameAnswer, showAttempt, state } from "./state.js";

/** @import { Attempt } from "./model.js" */
/** @import { Checked, Maze, Part, Puzzle, Vault } from "./replies.js" */
/** @typedef {{attempt: Attempt, checked: Checked}} WrongAnswer */

/** @type {Part[]} */
export const PARTS = [1, 2];

/** @param {Part} part */
export function otherPart(part) {
  return part === 1 ? 2 : 1;
}

/**
 * @param {Maze | Vault | undefined} read
 * @returns {WrongAnswer | undefined} The answer on the screen, if it is to be narrowed down.
 */
export function drawCheck(read) {
  byId("check").hidden = read === undefined;
  if (!read) return undefined;
  const source = sourceOf(state.open);
  const attempts = attemptsAt(state.open);
  const attempt = attempts.at(-1);
  drawForm(attempt);
  drawEarlier(attempts.slice(0, -1));
  drawRevealed();

  // Under a refused answer, a verdict on the one before would seem to be about that.
  const isShown = attempt && state.view.refusal?.of !== "answer";
  const reply = isShown
    ? lookUp("check", { source, part: attempt.part, answer: attempt.answer })
    : undefined;
  const checked = reply?.value;
  const isInDoubt = checked?.isOtherPart && !attempt?.isMeant;
  fill("finding", [reply, isInDoubt], () => {
    if (!attempt || !reply) return [];
    if (reply.fault) return [faultCard(reply.fault)];
    return [isInDoubt ? doubtCard(attempt) : verdictCard(reply.value)];
  });

  const isWrong = attempt && checked && !checked.isRight && !isInDoubt;
  byId("hints").hidden = !isWrong;
  if (!isWrong) return undefined;
  drawHints(checked, read.puzzle);
  return { attempt, checked };
}

/** @param {Attempt | undefined} attempt */
function drawForm(attempt) {
  const { open, view } = state;
  if (hasChanged("ask", [open.id, open.pick, attempt?.part, attempt?.answer])) {
    if (attempt) field("part").value = `${attempt.part}`;
    field("given").value = attempt?.answer ?? "";
  }
  const fault = view.refusal?.of === "answer" ? view.refusal.fault : undefined;
  fill("answer-fault", [fault], () => (fault ? [faultCard(fault, submit)] : []));
}

/** @param {Attempt[]} attempts */
function drawEarlier(attempts) {
  const option = (
    /** @type {Attempt} */ { part, answer, replies },
    /** @type {number} */ index,
  ) => {
    const work = replies.length > 0 ? ", with replies" : "";
    return set(html("option", `Part ${part}: ${answer.slice(0, 20)}${work}`), { value: index });
  };
  byId("earlier-answers").hidden = attempts.length === 0;
  fill("earlier", attempts, () => [
    set(html("option", "Go back to…"), { value: "", hidden: "" }),
    ...attempts.map(option),
  ]);
}

function drawRevealed() {
  for (const part of PARTS) {
    const isRevealed = state.view.revealed.includes(part);
    const reply = isRevealed ? lookUp("solve", { source: sourceOf(state.open), part }) : undefined;
    fill(`answer-${part}`, [reply], () => [
      reply?.fault ? faultCard(reply.fault) : (reply?.value ?? ""),
    ]);
  }
}

/** @param {Attempt} attempt */
function doubtCard({ pick, part, answer }) {
  const other = otherPart(part);
  const decide = (/** @type {() => void} */ change) => () => {
    byId("finding").focus();
    change();
  };
  return card(
    "plain",
    `That is the right answer to part ${other}, and not to part ${part}.`,
    paragraph("Did you choose the right part, and take the right line of your solver's output?"),
    choices(
      button(
        `It is for part ${other}`,
        decide(() => showAttempt(newAttempt(pick, other, answer))),
      ),
      button(
        `My solver gives it for part ${part}`,
        decide(() => changeAttempt({ isMeant: true })),
      ),
    ),
  );
}

/** @param {Checked} checked */
function verdictCard({ isRight, verdict, lead, matches }) {
  if (isRight) return card("right", `✓ ${verdict}`);
  const start = button("Narrow it down ↓", () => {
    byId("narrow").scrollIntoView();
    byId("narrow").focus({ preventScroll: true });
  });
  const message = card("wrong", `✗ ${verdict}`, html("p", set(start, { class: "link" })));
  message.append(paragraph(lead));
  if (matches.length > 0) message.append(mistakeList(matches));
  return message;
}

/**
 * @param {Checked} checked
 * @param {Puzzle} puzzle
 */
function drawHints({ traps, checkpoints }, puzzle) {
  fill("traps", [traps], () => traps.map((trap) => html("li", ...prose(trap))));
  fill("checkpoints", [checkpoints], () =>
    checkpoints.flatMap(([name, value]) => [html("dt", name), html("dd", value)]),
  );
  const lead = "In any language, the command line runs your solver on many inputs:";
  fill("judge", [puzzle], () => commandBlock(lead, judgeCommand(puzzle)));
}

async function submit() {
  const source = sourceOf(state.open);
  const { view } = state;
  const part = /** @type {Part} */ (Number(field("part").value));
  const answer = field("given").value.trim();
  const { fault } = await ask("check", { source, part, answer });
  if (view !== state.view) return;
  if (fault) return changeView({ refusal: { of: "answer", fault } });
  const attempt = newAttempt(source.pick, part, answer);
  showAttempt(state.open.attempts.find((known) => isSameAnswer(known, attempt)) ?? attempt);
  bringIntoView("finding");
}

byId("ask").onsubmit = (event) => {
  event.preventDefault();
  submit();
};
byId("earlier").onchange = () =>
  showAttempt(attemptsAt(state.open)[Number(field("earlier").value)]);
for (const part of PARTS) {
  byId(`reveal-${part}`).onclick = () => changeView({ revealed: [...state.view.revealed, part] });
}
