// A round of judging: the judge in its worker, the solver in the sandbox, and the state between them.

import { refusal } from "./faults.js";
import { filesOf, languageOf, puzzleOf } from "./languages.js";
import { sourceOf } from "./records.js";
import { Runner } from "./runner.js";
import { changeSolver } from "./solvers.js";
import { changeState, changeView, state } from "./state.js";

/** @import { Judging, Runtime } from "./model.js" */
/** @import { Question, Round, Submission, Task } from "./replies.js" */

/** After Stop, the judge has this long to say what it has found. */
const LAST_WORDS_MS = 600;

const runner = new Runner((share) => change({ loaded: share }));

/** The judge's worker, which is kept from round to round, and the way to stop the round that is on. */
const link = {
  worker: /** @type {Worker | undefined} */ (undefined),
  port: /** @type {MessagePort | undefined} */ (undefined),
  stopper: new AbortController(),
};

/** @param {Partial<Judging>} changes */
function change(changes) {
  if (state.judging) changeState({ judging: { ...state.judging, ...changes } });
}

/** The user's own input, if there is one and they have said which. */
export function ownInput() {
  return state.open.isOwn && /\S/.test(state.open.text) ? sourceOf(state.open) : null;
}

/** @param {boolean} hasInput Whether the input in the box can be read. */
export function startJudging(hasInput) {
  const { solver } = state;
  const language = languageOf(solver);
  const own = hasInput ? ownInput() : null;
  /** @type {Judging} */
  const judging = {
    solver,
    own,
    isRunning: language !== "other",
    wasStopped: false,
    needsPython2: false,
    loaded: null,
    runs: 0,
    round: null,
    question: null,
    fault: null,
  };
  changeState({ judging });
  if (language === "other") return;

  const { port1: port, port2 } = new MessageChannel();
  link.stopper = new AbortController();
  link.port = port;
  port.onmessage = ({ data: { task, question, round } }) => {
    if (task) run(language, task);
    if (question) ask(question);
    if (round) show(round);
  };
  link.worker ??= new Worker(new URL("judge-worker.js", import.meta.url), { type: "module" });
  link.worker.onerror = () => giveUp("the judge ran out of memory, or could not be loaded");
  /** @type {Submission} */
  const submission = {
    puzzle: puzzleOf(solver),
    files: filesOf(solver),
    own,
    earlier: solver.failure,
    part: solver.failedPart ?? null,
    patterns: solver.patterns ?? [null, null],
  };
  link.worker.postMessage(submission, [port2]);
}

/**
 * @param {Runtime} runtime
 * @param {Task} task
 */
async function run(runtime, task) {
  const { port, stopper } = link;
  if (stopper.signal.aborted) return port?.postMessage(undefined);
  try {
    const outcome = await runner.run(runtime, task, stopper.signal);
    port?.postMessage(outcome);
    if (Object(outcome.end).lacks === "Python 2") change({ needsPython2: true });
    change({ runs: (state.judging?.runs ?? 0) + 1 });
  } catch (error) {
    if (!stopper.signal.aborted) giveUp(`your solver could not be started here (${error})`);
  }
}

/** @param {Question} question */
function ask(question) {
  if (link.stopper.signal.aborted) link.port?.postMessage(undefined);
  else change({ question });
}

/** @param {number | undefined} choice Without one, the part stays undecided. */
export function answer(choice) {
  link.port?.postMessage(choice);
  change({ question: null });
}

/** @param {Round} round */
function show(round) {
  change({ round, isRunning: round.stage !== null });
  if (round.stage !== null || !state.judging) return;
  // Another solver may be open by now.
  const { id, patterns } = state.judging.solver;
  const failure = round.failures.at(0);
  // A failure is remembered until it is seen to be fixed.
  if (failure || round.earlier?.isFixed) {
    changeSolver({ failure: failure?.input ?? null, failedPart: failure?.part }, id);
  }
  const [one, two] = [1, 2].map(
    (part) =>
      round.verdicts.find((verdict) => verdict.part === part)?.pattern ??
      patterns?.[part - 1] ??
      null,
  );
  if (one || two) changeSolver({ patterns: [one, two] }, id);
  const marked = filesOf(state.solver).findIndex(({ name }) => name === round.mark?.file);
  if (marked >= 0 && id === state.solver.id) changeState({ shownFile: marked });
  if (failure) changeView({ drawn: "round", request: null });
}

/** Stops the solver at once. The judge then reports what it has. */
export function stopJudging() {
  if (!state.judging?.isRunning) return;
  const { port } = link;
  link.stopper.abort();
  runner.reset();
  port?.postMessage(undefined);
  change({ wasStopped: true, question: null, loaded: null });
  setTimeout(() => link.port === port && state.judging?.isRunning && dismiss(), LAST_WORDS_MS);
}

/** Ends the round that is on, and takes the last one off the screen. */
export function forgetJudging() {
  if (state.judging?.isRunning) dismiss();
  changeState({ judging: null });
}

/** @param {string} cause */
function giveUp(cause) {
  dismiss();
  change({
    fault: refusal(cause, "check your connection and run it again, or use the command line"),
  });
}

function dismiss() {
  link.stopper.abort();
  link.port?.close();
  link.worker?.terminate();
  link.worker = undefined;
  runner.reset();
  change({ isRunning: false, question: null, loaded: null });
}
