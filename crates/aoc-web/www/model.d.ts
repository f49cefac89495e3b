// The page's state. All that is on the screen is drawn from it.

import type { Fault, Part, Puzzle, Question, Round, SolverFile, Source } from "./replies.js";

/** An input with all the user's work on it. This is what is stored. */
export type Input = {
  /** Ids sort by age. */
  id: string;
  text: string;
  /** False for an example or a fresh input, whose answers are no secret. */
  isOwn: boolean;
  /** Which of the text's inputs the user chose, counted from 0. */
  pick: number | null;
  /** Whether a maze that seems to have lost a line is taken as it is. */
  asIs: boolean;
  /** The one on the screen comes last. */
  attempts: Attempt[];
};

/** An answer that was checked, and the narrowing down that followed. */
export type Attempt = {
  pick: number;
  part: Part;
  answer: string;
  /** Whether the user stands by an answer that is right for the other part. */
  isMeant: boolean;
  /** Small inputs, each with what the user's solver gave for it. */
  replies: [string, string][];
};

export type Runtime = "python" | "javascript";
export type Language = Runtime | "other";

/** One of the user's solvers. This is stored too. */
export type Solver = {
  id: string;
  /** The first one starts it. If that was pasted, its name is empty. Other names are paths. */
  files: SolverFile[];
  /** What the user has said. Otherwise these are told from the text. */
  language: Language | null;
  puzzle: Puzzle | null;
  /** The input that it last failed on. */
  failure: string | null;
  /** The part that failed on that. An older record does not say. */
  failedPart?: Part;
  /** Where the user has said that each part's answer stands. */
  patterns?: [string | null, string | null];
};

/** A round of judging, while it is on and afterwards. */
export type Judging = {
  /** What is judged, as it was when the round began. */
  solver: Solver;
  own: Source | null;
  isRunning: boolean;
  wasStopped: boolean;
  needsPython2: boolean;
  /** How much of Python has come, from 0 to 1, while it is being loaded. */
  loaded: number | null;
  /** How many runs have ended. */
  runs: number;
  round: Round | null;
  question: Question | null;
  /** Why the page itself could not go on. */
  fault: Fault | null;
};

/** The user's two lists. */
export type Kind = "inputs" | "solvers";

/** What the picture does. */
export type Motion =
  | { kind: "still" }
  | { kind: "solution"; part: Part }
  | { kind: "path"; moves: string }
  | { kind: "walk"; moves: string };

/** What lasts only as long as one input is open. */
export type View = {
  /** The parts whose answers are printed. */
  revealed: Part[];
  /** The parts whose solutions the picture may show. */
  allowed: Part[];
  /** Whose small failing input, if it has one, is drawn in place of the open one. */
  drawn: "own" | "replies" | "round";
  /** What the user asked of the picture, and of which text. */
  request: { text: string; motion: Motion } | null;
  /** The user's last action, if it was refused. */
  refusal: { of: "solver" | "input" | "answer" | "reply"; fault: Fault } | null;
  /** A reply that is the other part's answer, until the user stands by it. */
  doubtedReply: [string, string] | null;
};

export type State = {
  /** The user's list, oldest first. */
  inputs: Input[];
  /** The input in the box. An example joins the list only once an answer to it is checked. */
  open: Input;
  /** The same for solvers. */
  solvers: Solver[];
  solver: Solver;
  /** Which of its files is in the box. */
  shownFile: number;
  judging: Judging | null;
  /** The ids of the entries that the browser would not store. */
  unstored: Set<string>;
  /** What was removed singly, until the page is left. */
  removed: { inputs: Input[]; solvers: Solver[] };
  asksToRemoveAll: boolean;
  view: View;
};
