// The shapes of what `src/lib.rs` is asked and replies.

export type Part = 1 | 2;
export type Puzzle = "maze" | "vault";
export type Point = [number, number];
export type Source = { text: string; pick: number; asIs: boolean };

export type Fault = {
  cause: string;
  help: string;
  place: { line: number; column: number; excerpt: [string, string, string] } | null;
  isLostLine: boolean;
};
export type Reply<T> = { value: T; fault?: undefined } | { value?: undefined; fault: Fault };

export type Portal = {
  label: string;
  name: string;
  shape: "inner" | "outer" | "end";
  tile: Point;
  facing: Point;
};
type Read = { summary: string; notes: string[] };
export type Maze = Read & { puzzle: "maze"; size: Point; walls: string | null; portals: Portal[] };
export type Vault = Read & { puzzle: "vault"; passcode: string };

export type Leg = { text: string; start: number; level: number; walk: number | null };
export type Route = { steps: number; depth: number; legs: Leg[]; walks: Point[][] };
export type NoPath = { reason: string; reached: string };

export type Door = "open" | "locked" | "wall" | "unused";
export type Room = { at: Point; name: string; digits: string; doors: Door[] };
export type Walk = { taken: string; rooms: Room[]; verdict: string; hasEnded: boolean };

export type Mistake = { name: string; advice: string };
export type Checked = {
  isRight: boolean;
  isOtherPart: boolean;
  verdict: string;
  matches: Mistake[];
  undecided: string[];
  hints: { traps: string[]; checkpoints: { name: string; value: string }[] };
  path: string | null;
  program: string;
};
export type Failure = {
  input: string;
  part: Part;
  working: { lines: string[]; remark: string | null };
  is_like_the_first: boolean;
  matters: string[];
  does_not_matter: string[];
};
export type Narrowing = {
  report: { smallest: Failure | null; causes: Mistake[]; suspects: Mistake[] };
  summary: string | null;
  path: string | null;
  rightReplies: number;
  next: { text: string; isTwin: boolean } | null;
};

export type Requests = {
  example: { puzzle: Puzzle; index: number };
  generate: { puzzle: Puzzle; seed: number };
  choices: { text: string };
  read: { source: Source };
  solve: { source: Source; part: Part };
  check: { source: Source; part: Part; answer: string };
  vet: { puzzle: Puzzle; text: string; part: Part; reply: string };
  narrow: { source: Source; part: Part; answer: string; replies: [string, string][] };
  route: { source: Source; part: Part };
  path: { source: Source; part: Part };
  walk: { source: Source; moves: string };
};
export type Values = {
  example: string;
  generate: string;
  choices: string[];
  read: Maze | Vault;
  solve: string;
  check: Checked;
  vet: { isOtherPart: boolean };
  narrow: Narrowing;
  route: Route | NoPath;
  path: string | null;
  walk: Walk;
};
