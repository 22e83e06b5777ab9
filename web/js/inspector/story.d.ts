// What `wordglass trace --json` says of a keystroke: see wordglass/cli/trace_report.py. `at` is
// the step from which a value was known. A part is also null if the code has drifted from its panel.

export interface CallNode {
  name: string;
  start: number;
  end?: number;
  arguments?: [name: string, value: string][];
  outcome?: string;
  branches?: boolean;
  children?: CallNode[];
  stage?: number; // It hands over to this stage.
  count?: number; // It folds this many calls, made by the call that began at step `in`.
  in?: number;
}

export interface Stage {
  name: string;
  calls: CallNode[];
}

export interface Known {
  value: number;
  at: number;
}

export interface HashFacts {
  word: string;
  constants: { base: number; sum_modulus: number; slots: number };
  start: number;
  terms: { place: number; letter: string; code: number; term: number; total: number; at: number }[];
  reduced: Known;
  slot: Known;
  buckets: number;
  bucket: Known;
  probes: { entry: number; slot: number; word: string | null; matched: boolean; at: number }[];
  found: boolean;
  at: number;
}

export interface PassStep {
  phase: string;
  place: number;
  letter: string;
  unspent: Record<string, number>;
  marks: number[];
  changed: boolean;
  says: string;
  at: number;
}

export interface PassFacts {
  answer: string;
  guess: string;
  letters: string[];
  start: number;
  steps: PassStep[];
}

export interface Story {
  steps: number;
  stages: Stage[];
  input: {
    bytes: number[];
    text: string;
    decoded_at: number;
    keys: { key: string; before: string; after: string; at: number }[];
  } | null;
  refusal: { reason: string; message: string; at: number } | null;
  hash: HashFacts | null;
  passes: PassFacts | null;
  stdout: { text: string; size: number; pieces: [piece: string, meaning: string][] };
}
