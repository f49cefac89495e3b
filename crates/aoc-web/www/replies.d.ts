// The shapes of what `src/lib.rs` is asked and replies.

export type Point = [number, number];
export type Fault = {
  cause: string;
  help: string;
  place: { line: number; column: number; excerpt: [string, string, string] } | null;
};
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
export type Room = { at: Point; name: string; digits: string; doors: string[] };
export type Walk = { taken: string; rooms: Room[]; verdict: string; hasEnded: boolean };
export type Finding = {
  isRight: boolean;
  verdict: string;
  explanation: string[];
  traps: string[];
  checkpoints: [string, string][];
  judge: string;
};
export type Narrowing = {
  next: string | null;
  causes: string[];
  smallest: { input: string; summary: string; remarks: string[]; working: string } | null;
};
type Text = { text: string };
export type Replies = {
  check: Finding;
  count: { count: number };
  example: Text;
  generate: Text;
  narrow: Narrowing;
  path: Text;
  read: Maze | Vault;
  route: Route | { reason: string; reached: string };
  solve: Text;
  svg: Text;
  walk: Walk;
};
export type Details = {
  part?: number;
  number?: number;
  puzzle?: string;
  answer?: string;
  moves?: string;
  replies?: Record<string, string>;
};
