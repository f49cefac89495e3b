// The Run button, and what the judge has found.

import {
  card,
  choices,
  commandBlock,
  failureCard,
  faultCard,
  mistakeList,
  paragraph,
  quoting,
} from "./cards.js";
import { bringIntoView, button, byId, field, fill, hasChanged, html, set } from "./dom.js";
import { answer, ownInput, startJudging, stopJudging } from "./judging.js";
import { commandOf, judgeCommand, languageOf, puzzleOf } from "./languages.js";
import { askForFile } from "./opening.js";
import { searchCard } from "./search.js";
import { changeSolver } from "./solvers.js";
import { state } from "./state.js";

/** @import { Judging } from "./model.js" */
/** @import { Maze, Failure, Question, Recheck, Round, Vault, Verdict } from "./replies.js" */

/** @param {Maze | Vault | undefined} read The input in the box. */
export function drawRound(read) {
  const { judging, solver } = state;
  const isRunning = judging?.isRunning ?? false;
  const hasInput = read?.puzzle === puzzleOf(solver);
  byId("run").textContent = isRunning ? "Stop" : "Run";
  field("run").disabled = !isRunning && !/\S/.test(solver.files[0].text);
  byId("run").onclick = () => {
    if (isRunning) return stopJudging();
    startJudging(hasInput);
    bringIntoView("round");
  };

  byId("remembered").hidden = !solver.patterns;
  byId("round").hidden = !judging;
  set(byId("round"), { "aria-busy": `${isRunning}` });
  drawProgress(judging);
  fill("question", [judging?.question], () =>
    judging?.question ? [questionCard(judging.question)] : [],
  );
  const round = judging?.round;
  const verdicts = round?.notRun.length === 0 ? round.verdicts : [];
  const sentences = verdicts.map((verdict) => verdict.sentence);
  fill("verdicts", [round?.earlier?.sentence, round?.condition, ...sentences], () => [
    ...(round?.earlier ? [recheckCard(round.earlier)] : []),
    ...verdicts.map(verdictCard),
    ...(round?.condition ? [paragraph(round.condition)] : []),
  ]);
  fill("conclusion", [isRunning || judging], () =>
    judging && !isRunning ? conclusion(judging) : [],
  );

  // On a phone, it has grown past the foot of the screen.
  if (hasChanged("round-size", [isRunning, judging?.question]) && judging) bringIntoView("round");

  const own = hasInput ? ownInput() : null;
  const facts = (/** @type {Pick<Judging, "solver" | "own">} */ { solver, own }) =>
    JSON.stringify([solver.files, languageOf(solver), puzzleOf(solver), own]);
  byId("outdated").hidden = !judging || isRunning || facts(judging) === facts({ solver, own });
}

/** @param {Judging | null} judging */
function drawProgress(judging) {
  byId("progress").hidden = !judging?.isRunning || judging.question !== null;
  if (!judging) return;
  const { loaded, round, runs } = judging;
  const isDownloading = loaded !== null && loaded < 1;
  if (isDownloading) set(byId("progress-bar"), { value: loaded });
  else byId("progress-bar").removeAttribute("value");
  const stage = `Run ${runs + 1}: ${round?.stage ?? "starting"}`;
  byId("progress-text").textContent =
    loaded === null ? stage : `${isDownloading ? "Loading" : "Starting"} Python`;
}

/** @param {Question} question */
function questionCard({ part, choices: lines }) {
  const choose = (/** @type {number | undefined} */ index) => () => {
    byId("run").focus();
    answer(index);
  };
  const buttons = lines.map((line, index) => {
    const choice = button(line ? "" : "It prints none", choose(index));
    if (line) choice.append(html("code", line[0], html("mark", line[1]), line[2]));
    return choice;
  });
  const list = set(html("div", ...buttons, button("I do not know", choose(undefined))), {
    class: "options",
  });
  return card("plain", `Which is your solver's answer to part ${part}?`, list);
}

/** @param {Recheck} recheck */
function recheckCard({ isFixed, isFailing, sentence }) {
  if (isFixed) return card("right", `✓ ${sentence}`);
  return isFailing ? card("wrong", `✗ ${sentence}`) : card("plain", sentence);
}

/** @param {Verdict} verdict */
function verdictCard({ name, sentence, remedy }) {
  if (name === "right") return card("right", `✓ ${sentence}`);
  if (name === "wrong") return card("wrong", `✗ ${sentence}`);
  return card("plain", sentence, ...(remedy ? [paragraph(remedy)] : []));
}

/**
 * @param {Judging} judging
 * @returns {Node[]}
 */
function conclusion({ solver, round, wasStopped, needsPython2, fault }) {
  const command = judgeCommand(puzzleOf(solver), commandOf(solver, needsPython2));
  const commandLine = commandBlock("The command line runs it as you do at home:", command);
  if (languageOf(solver) === "other") {
    const byHand = paragraph(
      "Or paste your input below, and check your answer. The page then hands you a few small inputs to try.",
    );
    return [
      card(
        "plain",
        "Not run: this page runs only Python, JavaScript and TypeScript.",
        ...commandLine,
        byHand,
      ),
    ];
  }
  if (fault) return [faultCard(fault), ...commandLine];
  if (round && round.notRun.length > 0) {
    const reasons = round.notRun.flatMap(quoting);
    return [card("plain", "Not run.", ...reasons, ...fileRequest(round), ...commandLine)];
  }
  return [
    ...(wasStopped ? [card("plain", "Stopped.")] : []),
    ...(round ? [...findings(round), ...fileRequest(round)] : []),
    ...(round?.needsCommandLine ? commandLine : []),
  ];
}

/** @param {Round} round */
function findings({ causes, failures, search, lastWord, evidence }) {
  const [failure, ...others] = failures;
  /** @type {Node[]} */
  const nodes = causes.map(({ heading, mistake }) =>
    card("wrong", heading, mistakeList([mistake])),
  );
  if (failure) nodes.push(failureCard(failure, "round"));
  if (search) nodes.push(searchCard(search));
  nodes.push(...others.map(furtherFailure));
  if (lastWord) nodes.push(paragraph(lastWord));
  if (evidence.length > 0) {
    const details = html(
      "details",
      html("summary", "What the runs showed"),
      ...evidence.flatMap(quoting),
    );
    // Without a failure to look at, this is where a crash or a limit is told.
    details.toggleAttribute("open", !failure && !lastWord);
    nodes.push(details);
  }
  return nodes;
}

/** @param {Failure} failure The picture shows only the first, so this brings its own input. */
function furtherFailure({ heading, summary, remarks, input }) {
  const text = set(html("pre", input), { class: "grid" });
  return card("plain", `${heading} ${summary}`, ...remarks.flatMap(quoting), text);
}

/** @param {Round} round */
function fileRequest({ lacking }) {
  return lacking ? [choices(button(`Add your ${lacking}`, () => askForFile(lacking)))] : [];
}

byId("forget").onclick = () => changeSolver({ patterns: undefined });
