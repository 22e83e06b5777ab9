// What Python tells the inspector page: see wordglass/core/pages/inspector.py. In a panel, null or
// a missing field is a value that the code has yet to work out. A whole panel is null until its
// function begins, and also if the code has drifted from the names that it reads.

export interface Offer {
  examples: { name: string; secret: string; mode: string; keys: string }[];
  lessons: Lesson[];
  mistakes: Mistake[];
}

export interface Lesson {
  name: string;
  title: string;
  about: string;
  secret: string;
  keys: string;
  parts: number;
  mistake?: Record<string, string>; // the place to which it leads
  link?: { text: string; address: string }; // another page to which it leads
}

export interface Part {
  key: number;
  step: number; // where it opens
  last: number; // where it ends, and any question is answered
  stops: number[];
  text: string;
  question?: { choices: string[]; right: string; because: string };
}

export interface Compared {
  steps: number;
  parting: number | null;
  verdict: string;
  offer: { guess: string; says: string } | null; // a guess on which they would part
}

export interface Mistake {
  name: string;
  title: string;
  about: string;
  sample: string;
  examples: [answer: string, guess: string][];
}

export interface Outline {
  steps: number;
  stops: number[]; // the steps that tell the story
  starts: Record<string, number>; // of each panel's part, if it is reached
}

export interface Position {
  step: number;
  stack: { name: string; start: number }[]; // the innermost call first
  path: string;
  first: number;
  source: string;
  line: number;
  locals: [name: string, value: string, changed: boolean][];
}

export interface Scene {
  position: Position;
  says: string;
  focus: keyof Panels | "screen";
  panels: Panels;
  output: string;
}

export interface Panels {
  input: Input | null;
  checks: Checks | null;
  hash: Hash | null;
  passes: Passes | null;
  stdout: Stdout | null;
}

export interface Input {
  bytes: number[];
  decoded: [name: string, text: string] | null;
  key: string | null;
  command: string | null;
  copy: string | null;
  before: string;
  buffer: string;
  length: number;
}

export type Check = [what: string, state: "running" | "passed" | "failed" | "excused"];

export interface Checks {
  guess: string;
  checks: Check[];
  rows: Check[]; // the earlier guesses whose clues must be used, the latest first
  refusal: string | null;
  reason: string | null;
  is_accepted: boolean;
}

export interface Hash {
  word: string;
  constants: { base: number; sum_modulus: number; slots: number };
  terms: { place: number; letter: string; code?: number; term?: number; total?: number }[];
  reduced: number | null;
  slot: number | null;
  has_buckets: boolean;
  buckets: number | null;
  bucket: number | null;
  entries: { entry: number; occupied?: number; occupant?: string }[];
  is_taken: boolean | null;
  is_found: boolean | null;
}

export interface Passes {
  answer: string;
  guess: string;
  phases: string[];
  phase: string | null;
  place: number | null;
  unspent: [letter: string, count: number][];
  marks: number[] | null;
  states: string[];
}

export type Piece = [piece: string, meaning: string];

export interface Stdout {
  row: [letter: string, state: string][] | null;
  pieces: Piece[];
  size: number;
}

export interface Side {
  position: Position;
  panel: Hash | Passes | null;
}
