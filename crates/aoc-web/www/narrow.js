// Narrowing a wrong answer down: the page hands over inputs, and the user runs their solver.

import { card, choices, faultCard, mistakeList, paragraph } from "./cards.js";
import { otherPart } from "./check.js";
import {
  bringIntoView,
  button,
  byId,
  download,
  field,
  fill,
  hasChanged,
  html,
  set,
} from "./dom.js";
import { ask, lookUp } from "./engine.js";
import { ENOUGH_REPLIES, sourceOf } from "./records.js";
import { changeAttempt, changeView, state } from "./state.js";

/** @import { WrongAnswer } from "./check.js" */
/** @import { Attempt } from "./model.js" */
/** @import { Failure, Narrowing, Part } from "./replies.js" */

/**
 * What the controls act on. It is missing while a reply is being weighed.
 * @type {{wrong: WrongAnswer, narrowing: Narrowing} | undefined}
 */
let current;
/**
 * The last finding for the answer on the screen. It stays up while the next is worked out.
 * @type {Narrowing | undefined}
 */
let shown;

/**
 * @param {WrongAnswer | undefined} wrong
 * @returns {Narrowing | undefined}
 */
export function drawNarrowing(wrong) {
  current = undefined;
  if (hasChanged("narrow", [wrong?.checked])) shown = undefined;
  if (!wrong) {
    byId("narrow").hidden = true;
    return undefined;
  }
  const { part, answer, replies } = wrong.attempt;
  const reply = lookUp("narrow", { source: sourceOf(state.open), part, answer, replies });
  if (reply) {
    shown = reply.value;
    current = reply.value && { wrong, narrowing: reply.value };
    fill("narrow-result", [reply, wrong.attempt.allowance], () =>
      reply.fault ? [faultCard(reply.fault)] : describe(reply.value, wrong.attempt),
    );
    drawQuestion(reply.value, wrong.attempt);
    drawObjection(part);
  }
  byId("narrow").hidden = !reply && !shown;
  return shown;
}

/**
 * @param {Narrowing} narrowing
 * @param {Attempt} attempt
 */
function isPaused({ report, rightReplies }, attempt) {
  return !report.smallest && rightReplies >= attempt.allowance;
}

/**
 * @param {Narrowing} narrowing
 * @param {Attempt} attempt
 */
function describe(narrowing, attempt) {
  const { report, summary, rightReplies, next } = narrowing;
  if (report.smallest) return [failureCard(report.smallest, summary ?? ""), ...blame(narrowing)];
  if (isPaused(narrowing, attempt) || !next) return [pauseCard(narrowing)];
  if (rightReplies === 0) return [];
  return [card("plain", `Your solver is right on ${smallInputs(rightReplies)} so far.`)];
}

/** @param {number} count */
function smallInputs(count) {
  return count === 1 ? "1 small input" : `${count} small inputs`;
}

/**
 * @param {Failure} failure
 * @param {string} summary
 */
function failureCard(failure, summary) {
  const remarks = [failure.working.remark, ...failure.matters, ...failure.does_not_matter];
  if (!failure.is_like_the_first) {
    remarks.push("It fails in another way on your own input, so there may be a second fault.");
  }
  const see = button("See it solved", () => {
    changeView({ drawsFailure: true, request: null });
    byId("shown").scrollIntoView();
    byId("shown").focus({ preventScroll: true });
  });
  return card(
    "wrong",
    `It fails on a small input. ${summary}`,
    ...remarks.filter((remark) => remark !== null).map(paragraph),
    html("p", set(see, { class: "link" })),
  );
}

/** @param {Narrowing} narrowing */
function blame({ report: { causes, suspects }, next }) {
  if (causes.length > 0) {
    const why = "It predicts every answer that you gave, and no other known mistake does.";
    return [card("wrong", "The cause:", mistakeList(causes), paragraph(why))];
  }
  if (suspects.length === 0) return [];
  const headline = suspects.length === 1 ? "A suspect, not proved:" : "Suspects, not proved:";
  const doubt = `A few answers can fit by chance.${next ? " The next inputs put this to the test." : ""}`;
  return [card("plain", headline, mistakeList(suspects), paragraph(doubt))];
}

/** @param {Narrowing} narrowing */
function pauseCard({ rightReplies, next }) {
  const checks = [
    "Is the answer above just what your solver prints, and for that part?",
    "Does your solver read the same input as this page? Use “Save as text”, and run it on that file.",
    "If so, the mistake may need a large input. Compare the checkpoints below, or try a Fresh input.",
  ];
  const message = card(
    "plain",
    `Your solver is right on ${smallInputs(rightReplies)}, and no failure was found.`,
    html("ul", ...checks.map((check) => html("li", check))),
  );
  const goOn = () => {
    changeAttempt({ allowance: rightReplies + ENOUGH_REPLIES });
    field("reply").focus();
  };
  if (next) message.append(button(`Try ${ENOUGH_REPLIES} more`, goOn));
  return message;
}

/**
 * @param {Narrowing | undefined} narrowing
 * @param {Attempt} attempt
 */
function drawQuestion(narrowing, attempt) {
  const { part, replies } = attempt;
  const next = narrowing && !isPaused(narrowing, attempt) ? narrowing.next : null;
  if (!next && byId("narrow-ask").contains(document.activeElement)) byId("narrow").focus();
  if (replies.length === 0 && document.activeElement === byId("narrow-undo")) {
    byId("narrow").focus();
  }
  byId("narrow-ask").hidden = !next;
  byId("narrow-undo").hidden = replies.length === 0;
  byId("narrow-undo").textContent = `Take back “${replies.at(-1)?.[1].slice(0, 20)}”`;
  if (!hasChanged("narrow-ask", [next, replies.length])) return;

  const task = [`Run your solver on input ${replies.length + 1}:`];
  if (next?.isTwin) task.unshift("This is an earlier input with one thing changed on purpose.");
  if (narrowing?.report.smallest)
    task.unshift("Trace that failure by hand, or go on to learn more.");
  byId("narrow-task").textContent = task.join(" ");
  byId("narrow-input").textContent = next?.text ?? "";
  byId("copy").textContent = "Copy";
  field("reply").value = "";
  field("reply").placeholder = `Part ${part}, none, hang or crash`;
  if (document.activeElement === byId("reply")) bringIntoView("narrow-result");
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
      record(doubtedReply);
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

/** @param {[string, string]} reply */
function record(reply) {
  if (current) changeAttempt({ replies: [...current.wrong.attempt.replies, reply] });
}

async function submit() {
  const text = current?.narrowing.next?.text;
  if (!current || !text) return;
  const { view } = state;
  const { puzzle, attempt } = current.wrong;
  const reply = field("reply").value.trim();
  const { value, fault } = await ask("vet", { puzzle, text, part: attempt.part, reply });
  if (view !== state.view) return;
  if (!fault && !value.isOtherPart) return record([text, reply]);
  if (fault) changeView({ refusal: { of: "reply", fault }, doubtedReply: null });
  else changeView({ refusal: null, doubtedReply: [text, reply] });
  bringIntoView("reply-fault");
}

byId("narrow-reply").onsubmit = (event) => {
  event.preventDefault();
  submit();
};
byId("narrow-undo").onclick = () => {
  if (current) changeAttempt({ replies: current.wrong.attempt.replies.slice(0, -1) });
};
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
