// Narrowing a wrong answer down by hand: the page hands over a few inputs, and the user runs their solver.

import { card, choices, counted, failureCard, faultCard, paragraph } from "./cards.js";
import { otherPart } from "./check.js";
import { bringIntoView, button, byId, download, field, fill, hasChanged, html } from "./dom.js";
import { ask, lookUp } from "./engine.js";
import { attemptsAt, sourceOf } from "./records.js";
import { changeAttempt, changeView, state } from "./state.js";

/** @import { Attempt } from "./model.js" */
/** @import { Narrowing, Part } from "./replies.js" */

const LAST_CHECKS = [
  "Is the answer above just what your solver prints, and for that part?",
  "Does your solver read the same input as this page? Use “Save as text”, and run it on that file.",
  "If so, the mistake may need a large input. The command line below tries hundreds.",
];

/**
 * @param {Attempt | undefined} attempt The wrong answer on the screen.
 * @returns {Narrowing | undefined} Nothing while a reply is being weighed.
 */
export function drawNarrowing(attempt) {
  byId("narrow").hidden = !attempt;
  if (!attempt) return undefined;
  const reply = lookUp("narrow", requestFor(attempt));
  fill("narrow-result", [reply], () => {
    if (!reply) return [];
    return reply.fault ? [faultCard(reply.fault)] : describe(reply.value);
  });
  drawQuestion(reply && (reply.value?.next ?? null), attempt);
  drawObjection(attempt.part);
  return reply?.value;
}

/** @param {Attempt} attempt */
function requestFor({ part, replies }) {
  return { source: sourceOf(state.open), part, replies };
}

/** @param {Narrowing} narrowing */
function describe({ failure, rightReplies, next }) {
  if (failure) return [failureCard(failure, "replies")];
  const soFar = `Your solver is right on ${counted(rightReplies, "small input")}`;
  if (next) return rightReplies === 0 ? [] : [card("plain", `${soFar} so far.`)];
  const checks = html("ul", ...LAST_CHECKS.map((check) => html("li", check)));
  return [card("plain", `${soFar}, and no failure was found.`, checks)];
}

/**
 * @param {string | null | undefined} next The input to try: `null` if there is none, and missing while
 *   that is being worked out.
 * @param {Attempt} attempt
 */
function drawQuestion(next, { part, replies }) {
  const isLeaving = next === null && byId("narrow-ask").contains(document.activeElement);
  if (isLeaving || (replies.length === 0 && document.activeElement === byId("narrow-undo"))) {
    byId("narrow").focus();
  }
  byId("narrow-ask").hidden = next === null;
  byId("narrow-undo").hidden = replies.length === 0;
  byId("narrow-undo").textContent = `Take back “${replies.at(-1)?.[1].slice(0, 20)}”`;
  for (const id of ["copy", "download"]) field(id).disabled = !next;
  if (!hasChanged("narrow-ask", [next, replies.length])) return;

  byId("narrow-task").textContent = `Run your solver on input ${replies.length + 1}:`;
  byId("narrow-input").textContent = next ?? "";
  byId("copy").textContent = "Copy";
  field("reply").value = "";
  field("reply").placeholder = `Part ${part}, none, hang or crash`;
  if (byId("narrow").contains(document.activeElement)) bringIntoView("narrow-result");
}

/**
 * Why the last reply was not taken.
 * @param {Part} part
 */
function drawObjection(part) {
  const { refusal, doubtedReply } = state.view;
  const fault = refusal?.of === "reply" ? refusal.fault : undefined;
  fill("reply-fault", [fault, doubtedReply], () => {
    if (fault) return [faultCard(fault, submit)];
    if (!doubtedReply) return [];
    const confirm = () => {
      field("reply").focus();
      changeReplies((replies) => [...replies, doubtedReply]);
    };
    return [
      card(
        "plain",
        `That is the right answer to part ${otherPart(part)} of this input.`,
        paragraph(`Did you take the right line? If not, type the answer to part ${part}.`),
        choices(button(`My solver gives it for part ${part}`, confirm)),
      ),
    ];
  });
}

/** @param {(replies: Attempt["replies"]) => Attempt["replies"]} change */
function changeReplies(change) {
  changeAttempt({ replies: change(attemptsAt(state.open).at(-1)?.replies ?? []) });
}

async function submit() {
  const attempt = attemptsAt(state.open).at(-1);
  const text = attempt && lookUp("narrow", requestFor(attempt))?.value?.next;
  if (!text) return;
  const { view } = state;
  const reply = field("reply").value.trim();
  const source = { text, pick: 0, asIs: true };
  const { value: isMixedUp, fault } = await ask("vet", { source, part: attempt.part, reply });
  if (view !== state.view) return;
  if (!fault && !isMixedUp) return changeReplies((replies) => [...replies, [text, reply]]);
  if (fault) changeView({ refusal: { of: "reply", fault }, doubtedReply: null });
  else changeView({ refusal: null, doubtedReply: [text, reply] });
  bringIntoView("reply-fault");
}

byId("narrow-reply").onsubmit = (event) => {
  event.preventDefault();
  submit();
};
byId("narrow-undo").onclick = () => changeReplies((replies) => replies.slice(0, -1));
byId("download").onclick = () => download("small-input.txt", byId("narrow-input").textContent);
byId("copy").onclick = async () => {
  try {
    await navigator.clipboard.writeText(byId("narrow-input").textContent);
    byId("copy").textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(byId("narrow-input"));
    byId("copy").textContent = "Selected: now copy it";
  }
};
