// What passes between the page and a worker that runs a solver.

import type { End } from "../replies.js";

export type Stream = "stdout" | "stderr";

/** Pyodide's files and our harness, by name. */
export type PythonFiles = Record<string, Blob>;

/** What a worker sends. */
export type Report =
  | { kind: "ready" }
  | { kind: "broken"; reason: string }
  | { kind: "printed"; stream: Stream; text: string }
  | { kind: "read-input" }
  | { kind: "opened"; name: string }
  | { kind: "ended"; end: End; isSpent: boolean };

/** How a runtime tells what the solver does. */
export type Witness = {
  print(stream: Stream, text: string): void;
  readInput(): void;
  open(name: string): void;
  /** With `isSpent`, this worker cannot make another clean run. */
  end(end: End, isSpent: boolean): void;
};
