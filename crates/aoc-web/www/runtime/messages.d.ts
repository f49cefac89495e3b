// What passes between the page and a worker that runs a solver.

import type { End, Frame, Hashed } from "../replies.js";

export type Stream = "stdout" | "stderr";

/** The files of a runtime and of the libraries that a solver needs, by name. */
export type Downloads = Record<string, Blob>;

/** What a worker sends. */
export type Report =
  | { kind: "ready" }
  | { kind: "broken"; reason: string }
  | { kind: "printed"; stream: Stream; text: string }
  | { kind: "read-stdin" }
  | { kind: "opened" | "missed"; name: string }
  | { kind: "hashed"; hashed: Hashed }
  | { kind: "ended"; ending: Ending };

export type Ending = {
  end: End;
  frame: Frame | null;
  /** Whether this worker cannot make another clean run. */
  isSpent: boolean;
};

/** How a runtime tells what the solver does. */
export type Witness = {
  print(stream: Stream, text: string): void;
  readStdin(): void;
  open(name: string): void;
  miss(name: string): void;
  hash(hashed: Hashed): void;
  end(ending: Ending): void;
};
