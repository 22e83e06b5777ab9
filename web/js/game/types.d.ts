// What Python tells the game page: see `GamePage._state` in wordglass/core/pages/game.py, and
// wordglass/core/types/shapes.py, which explains the shapes.

export type Tile = [letter: string, state: string];
export type Grid = Tile[][];
export type Command = [name: string, ...given: unknown[]];
export type Effect = ["copy" | "browse", string] | ["ask", object];

export interface Caption {
  number: number;
  text: string;
  state: "open" | "hidden" | "solved" | "missed";
}

export interface State {
  title: string;
  boards: Grid[];
  captions: Caption[]; // if there are several boards
  turn: number;
  keyboard: Grid;
  message: string;
  tone: string;
  hints: string[];
  hint_label: string; // or "" if there are none
  clue: string;
  speech: string[]; // the language and the word that "Hear it" says, or nothing
  verdict: string;
  is_over: boolean;
  answer: string; // once the game is over, if anyone knows it
  has_meanings: boolean;
  can_play: boolean;
  can_review: boolean;
  takes_marks: boolean; // whether the game is played elsewhere
  can_take_back: boolean;
  suggestion: { word: string; label: string } | null; // the coach's, for such a game
  welcome: string;
  invitation: string; // to another language
  invited_to: string; // its code
  language: string;
  has_quiz: boolean;
  is_quiz: boolean;
  source: string;
  is_daily: boolean; // whether the Daily button leads to the game on the board
  daily_note: string; // that game's length or rules, where the board has others
  practice: object; // a request
  offer: string;
  screen: string;
  shape: Shape | null;
  is_from_menu: boolean;
  settings: Record<string, string>;
  game: string; // its key
  bookmark: string;
  draft: object;
  code: string | null; // These two are null while a quiz goes on, since they are as they were.
  wanted: string[] | null; // the files to keep for use offline
  lacking: string[]; // the files that would give past games their true spellings, or a clue
  effects: Effect[];
  spoken?: string; // the row that was just scored
}

export interface Figures {
  played: number;
  numbers: [number: string, name: string][];
  bars: [label: string, count: number, isLatest: boolean][];
}

export interface Scored {
  kind: "scored";
  tiles: Tile[];
  skill: number | null;
  luck: number | null;
  says: string;
  left: string;
  figures: string;
}

export type Block =
  | { kind: "prose" | "waiting"; text: string; tone: string }
  | { kind: "table"; headings: string[]; rows: string[][] }
  | { kind: "link"; text: string; address: string }
  | { kind: "legend"; rows: [Tile, meaning: string][] }
  | { kind: "chart"; figures: Figures }
  | { kind: "trend"; scores: number[]; text: string }
  | Scored;

export interface Button {
  label: string;
  command: Command;
  key?: string;
  is_primary?: boolean;
  is_on?: boolean;
}

interface AnyShape {
  title: string;
  blocks: Block[];
  buttons: Button[];
}

export interface PastGame {
  date: string;
  words: string;
  answer: string;
  marks: number[][];
}

export interface Item {
  key: string;
  label: string;
  detail: string;
  language?: string;
  game?: PastGame;
}

export interface ListShape extends AnyShape {
  shape: "list";
  items: Item[];
  cursor: number;
  has_more: boolean;
}

export interface Field {
  name: string;
  label: string;
  value: string;
  choices: [value: string, label: string][];
  about: string;
}

export interface FormShape extends AnyShape {
  shape: "form";
  fields: Field[];
  cursor: number;
}

export interface TextShape extends AnyShape {
  shape: "text";
  pages: string[];
  page: number;
}

export interface Day {
  number: number;
  standing: Tile;
  about: string;
  is_open: boolean;
}

export interface CalendarShape extends AnyShape {
  shape: "calendar";
  month: string;
  series: string;
  weekdays: string[];
  weeks: (Day | null)[][];
  cursor: number;
  has_earlier: boolean;
  has_later: boolean;
}

export interface RowShape extends AnyShape {
  shape: "row";
  tiles: Tile[];
  cursor: number;
}

export type Shape = ListShape | FormShape | TextShape | CalendarShape | RowShape;
