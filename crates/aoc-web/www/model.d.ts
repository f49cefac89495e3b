// The page's state. All that is on the screen is drawn from it.

import type { Fault, Part } from "./replies.js";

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
  /** After this many right replies, the page asks whether to go on. */
  allowance: number;
};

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
  /** Whether a small failing input, if there is one, is drawn in place of the open one. */
  drawsFailure: boolean;
  /** What the user asked of the picture, and of which text. */
  request: { text: string; motion: Motion } | null;
  /** The user's last action, if it was refused. */
  refusal: { of: "input" | "answer" | "reply"; fault: Fault } | null;
  /** A reply that is the other part's answer, until the user stands by it. */
  doubtedReply: [string, string] | null;
};

export type State = {
  /** The user's list, oldest first. */
  inputs: Input[];
  /** The input in the box. An example joins the list only once an answer to it is checked. */
  open: Input;
  /** The ids of the inputs that the browser would not store. */
  unstored: Set<string>;
  /** What Clear removed, until the page is left. */
  cleared: Input[];
  view: View;
};
