// Written by `src/types.rs` from the Rust types, where each field is explained. Do not edit it.

export type Part = 1 | 2;
export type Requests = { [R in Request as keyof R]: R[keyof R] };
export type Values = { [V in Value as keyof V]: V[keyof V] };
export type Reply<T> = { value: T; fault?: undefined } | { value?: undefined; fault: Fault };

export type Cause = { heading: string, mistake: Mistake, };

export type Checked = { isRight: boolean, isOtherPart: boolean, verdict: string, lead: string, matches: Array<Mistake>, traps: Array<string>, checkpoints: Array<[string, string]>, path: string | null, };

export type Door = "open" | "locked" | "wall" | "unused";

export type End = "finished" | { "crashed": string } | "timed-out" | "flooded" | "out-of-memory" | "denied" | { "unparsed": string } | { "lacks": string } | { "lacks-file": string } | { "lacks-module": string };

export type Failure = { input: string, part: Part, heading: string, summary: string, remarks: Array<Passage>, working: Array<string>, path: string | null, };

export type Fault = { cause: string, help: string, place: Place | null, isLostLine: boolean, };

export type Frame = { file: string, line: number, function: string | null, variables: Array<string>, };

export type Hashed = { text: string, frame: Frame | null, };

export type InputView = Maze | Vault;

export type Leg = { text: string, start: number, level: number, walk: number | null, };

export type Mark = { file: string, line: number, };

export type Maze = { puzzle: "maze", summary: string, notes: Array<string>, size: [number, number], walls: string | null, portals: Array<Portal>, };

export type Mistake = { name: string, advice: string, };

export type Narrowing = { failure: Failure | null, rightReplies: number, next: string | null, };

export type NoPath = { reason: string, reached: string, };

export type NodeKind = "hashed" | "unhashed" | "vault" | "missing" | "wrong";

export type Outcome = { stdout: string, stderr: string, elapsedMs: number, hasReadStdin: boolean, opened: Array<string>, missed: Array<string>, hashed: Array<Hashed>, frame: Frame | null, end: End, };

export type Passage = { text: string, quote: Array<string>, };

export type Place = { line: number, column: number, excerpt: [string, string, string], };

export type Portal = { label: string, name: string, shape: Shape, tile: [number, number], facing: [number, number], };

export type Puzzle = "maze" | "vault";

export type Question = { part: Part, choices: Array<[string, string, string] | null>, };

export type Recheck = { isFixed: boolean, isFailing: boolean, sentence: string, };

export type Request = { "example": { puzzle: Puzzle, index: number, } } | { "generate": { puzzle: Puzzle, seed: number, } } | { "choices": { text: string, } } | { "read": { source: Source, } } | { "text": { source: Source, } } | { "solve": { source: Source, part: Part, } } | { "check": { source: Source, part: Part, answer: string, } } | { "vet": { source: Source, part: Part, reply: string, } } | { "narrow": { source: Source, part: Part, replies: Array<[string, string]>, } } | { "route": { source: Source, part: Part, } } | { "path": { source: Source, part: Part, } } | { "walk": { source: Source, moves: string, } };

export type Room = { at: [number, number], name: string, digits: string, doors: [Door, Door, Door, Door], };

export type Round = { stage: string | null, earlier: Recheck | null, notRun: Array<Passage>, needsCommandLine: boolean, verdicts: Array<Verdict>, condition: string | null, causes: Array<Cause>, failures: Array<Failure>, lastWord: string | null, evidence: Array<Passage>, search: Search | null, mark: Mark | null, lacking: string | null, };

export type Route = { steps: number, depth: number, legs: Array<Leg>, walks: Array<Array<[number, number]>>, };

export type RouteView = Route | NoPath;

export type Search = { nodes: Array<SearchNode>, finding: Passage, };

export type SearchNode = { moves: string, kind: NodeKind, };

export type Shape = "inner" | "outer" | "end";

export type SolverFile = { name: string, text: string, };

export type Source = { text: string, pick: number, asIs: boolean, };

export type Submission = { puzzle: Puzzle, files: Array<SolverFile>, own: Source | null, earlier: string | null, part: Part | null, patterns: [string | null, string | null], };

export type Task = { files: Array<SolverFile>, stdin: string, argument: string | null, limitMs: number, outputLimit: number, maxHashed: number, };

export type Value = { "example": string } | { "generate": string } | { "choices": Array<string> } | { "read": InputView } | { "text": string } | { "solve": string } | { "check": Checked } | { "vet": boolean } | { "narrow": Narrowing } | { "route": RouteView } | { "path": string | null } | { "walk": Walk };

export type Vault = { puzzle: "vault", summary: string, notes: Array<string>, passcode: string, };

export type Verdict = { part: Part, name: "right" | "wrong" | "missing" | "undecided" | "not-run", sentence: string, remedy: string | null, pattern: string | null, };

export type Walk = { taken: string, rooms: Array<Room>, verdict: string, hasEnded: boolean, };
