// What passes between the page and a worker that runs a solver.

import type { End, Frame } from "../replies.js";

export type Stream = "stdout" | "stderr";

/** Pyodide's files and our harness, by name. */
export type PythonFiles = Record<string, Blob>;

/** What a worker sends. */
export type Report =
  | { kind: "ready" }
  | { kind: "broken"; reason: string }
  | { kind: "printed"; stream: Stream; text: string }
  | { kind: "read-stdin" }
  | { kind: "opened" | "missed"; name: string }
  | { kind: "stopped"; frame: Frame }
  | { kind: "ended"; end: End; isSpent: boolean };

/** How a runtime tells what the solver does. */
export type Witness = {
  print(stream: Stream, text: string): void;
  readStdin(): void;
  open(name: string): void;
  miss(name: string): void;
  stopAt(file: string, line: number, functionName: string | undefined): void;
  /** With `isSpent`, this worker cannot make another clean run. */
  end(end: End, isSpent: boolean): void;
};
