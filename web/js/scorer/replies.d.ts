// What wordglass/hosts/scorers/page.py posts. A student's code can post too, so all of it is only text.

export interface Message {
  reply?: object;
  error?: string;
  /** From 0 to 1. */
  progress?: number;
  /** Once a pair has failed. */
  verdict?: Verdict | null;
}

export interface Verdict {
  is_right?: boolean;
  headline: string;
  notes: string[];
  /** The line of an error. */
  line?: number | null;
  /** The answer and the guess at fault, or a lookup's word. */
  words?: string[] | null;
  expected?: number[] | null;
  got?: number[] | null;
  command?: string;
}

export interface Step {
  line: number;
  function: string;
  variables: [name: string, value: string][];
  /** How many characters have been printed by now. */
  printed: number;
}

export interface Run {
  steps: Step[];
  /** Only ours has one. */
  source?: string;
  first_line: number;
  printed: string;
  /** What it returns, or its error. */
  ending: string;
  line?: number | null;
}

export interface Runs {
  theirs: Run;
  ours: Run;
  expected?: number[];
  got?: number[] | null;
  why?: string;
}
