// The panels. Each draws what Python says of a step, and works nothing out.

import { make } from "../dom.js";

/** @typedef {import("./scene.js").Panels} Panels */

const SIGNS = { running: "…", passed: "✓", failed: "✗", excused: "✓" };
const MARKS = [
  ["absent", "grey", "none left"],
  ["present", "yellow", "elsewhere"],
  ["correct", "green", "in place"],
];
const ENTRIES = 2; // of a bucket, the most that are shown
const ROWS = 5; // of a hard mode's checks, the most that are named

/** @param {import("./scene.js").Input} input */
export function inputPanel({ bytes, key, command, copy, before, buffer, length }) {
  const hex = bytes.slice(0, 4).map((byte) => make("kbd", {}, byte.toString(16).padStart(2, "0")));
  const row = [...buffer, ...Array(length).fill("")].slice(0, length);
  const tiles = row.map((letter, at) =>
    letter ? tile(letter, "typed", letter !== before[at]) : tile("", ""),
  );
  const facts = [
    fact("Bytes", ...hex, bytes.length > 4 ? "…" : "", make("small", {}, "in hex")),
    fact("Key", key ?? ""),
    fact("Command", command ? `'${command}'` : ""),
    copy === null ? make("div") : fact("Copy", `'${copy}'`),
    fact("Buffer", ...tiles),
  ];
  return sized(Math.max(26, tilesWidth(length)), 10.5, make("dl", { class: "facts" }, ...facts));
}

/** @param {import("./scene.js").Checks} panel */
export function checksPanel({ guess, checks, rows, refusal, is_accepted }) {
  const items = checks.map((check) => checked("li", check));
  const clues = rows.map((row) => checked("span", row));
  const folded = rows.length - ROWS + 1; // A check that fails is the last, so these have passed.
  if (folded > 1) clues.splice(0, folded, checked("span", [`${folded} rows`, "passed"]));
  if (clues.length) items.push(make("li", { class: "clues" }, "It uses the clues of", ...clues));
  return sized(
    Math.max(27, tilesWidth(guess.length)),
    12.5,
    make(
      "dl",
      { class: "facts" },
      fact("Guess", ...[...guess].map((letter) => tile(letter, "typed"))),
    ),
    make("ul", { class: "checks" }, ...items),
    verdict(refusal ?? (is_accepted ? "Accepted." : ""), !!refusal),
  );
}

/** @param {import("./scene.js").Hash} hash */
export function hashPanel(hash) {
  const { word, terms, slot, entries } = hash;
  const { base, sum_modulus: modulus, slots } = hash.constants;
  const head = ["letter", "code", "", `mod ${modulus}`, "sum"].map((heading) =>
    make(heading ? "th" : "td", {}, heading),
  );
  const rows = [...word].map((letter, place) => {
    const { code, term, total } = terms[place] ?? {};
    const power = term === undefined ? [] : [`× ${base}`, make("sup", {}, `${place}`)];
    const cells = [[letter], [`${code ?? ""}`], power, [`${term ?? ""}`], [`${total ?? ""}`]];
    const isHere = place === terms.length - 1 && hash.reduced === null;
    return make("tr", { "data-here": isHere }, ...cells.map((cell) => make("td", {}, ...cell)));
  });
  const lines = [
    sum(`sum mod ${modulus}`, hash.reduced, "="),
    sum(`that mod ${slots}`, slot, "slot"),
    hash.has_buckets
      ? sum(`slot mod ${hash.buckets ?? "buckets"}`, hash.bucket, "bucket")
      : sum("table[slot]", hash.is_taken === null ? null : hash.is_taken ? "True" : "False", "="),
  ];
  // An entry with the word's own slot is the point of it all, so it stays on show.
  const shown = entries.filter((entry, at) => entry.occupant || at === entries.length - 1);
  for (const { entry, occupied, occupant } of shown.slice(-ENTRIES)) {
    const found = occupant ? `${occupant} ${occupant === word ? "=" : "≠"} ${word}` : "";
    const same = occupied === undefined ? "" : occupied === slot ? "same slot" : "another slot";
    const attributes = { class: occupant && occupant !== word && "raised" };
    const what = make("span", {}, `entry ${entry}: ${occupied ?? ""}`);
    lines.push(make("li", { class: "entry" }, what, make("b", attributes, found || same)));
  }
  const says = hash.is_found ? `${word} is a word.` : `${word} is not in the list.`;
  return sized(
    Math.max(26, 14.5 + 1.3 * word.length),
    1.35 * (word.length + 5 + ENTRIES) + 1,
    make("table", {}, make("thead", {}, make("tr", {}, ...head)), make("tbody", {}, ...rows)),
    make("ul", { class: "sums" }, ...lines),
    verdict(hash.is_found === null ? "" : says, !hash.is_found),
  );
}

/** @param {import("./scene.js").Passes} passes */
export function passesPanel({ answer, guess, phases, phase, place, unspent, marks, states }) {
  const [isTally, word] = [phase === "tally", [...guess]];
  const inHand = place === null ? "" : [...(isTally ? answer : guess)][place];
  const counts = unspent.map(([letter, count]) =>
    make(
      "span",
      { class: "coin", "data-here": letter === inHand },
      letter,
      make("b", {}, `×${count}`),
    ),
  );
  const numbers = (marks ?? []).map((mark, at) =>
    make("span", { class: "cell" }, states[at] === "plain" ? `${mark}` : make("b", {}, `${mark}`)),
  );
  const steps = phases.map((name) =>
    make("li", { "aria-current": name === phase && "step" }, name),
  );
  const comparing = (isTally || phase === "greens") && place;
  const facts = [
    fact("Place", ...word.map((_, at) => make("span", { class: "cell" }, `${at}`))),
    fact("Answer", ...[...answer].map((letter, at) => tile(letter, "plain", at === comparing))),
    fact("Guess", ...word.map((letter, at) => tile(letter, states[at], !isTally && at === place))),
    fact("Marks", ...numbers),
    ...(phases.includes("tally") ? [fact("Unspent", ...counts)] : []),
  ];
  const key = MARKS.map(([state, colour, means], mark) =>
    make(
      "li",
      {},
      tile("", state),
      make("span", {}, make("b", {}, `${mark} ${colour}`), ` ${means}`),
    ),
  );
  return sized(
    tilesWidth(word.length),
    16.2,
    make("ol", { class: "phases" }, ...steps),
    make("dl", { class: "facts" }, ...facts),
    make("ul", { class: "legend", "aria-label": "What the marks mean" }, ...key),
  );
}

/** @param {import("./scene.js").Stdout} stdout */
export function stdoutPanel({ row, pieces, size }) {
  const named = (row ?? []).map(([letter, state]) =>
    make("span", { class: "named" }, tile(letter, state), state),
  );
  const all = make("button", { class: "link", "data-shows": "output" }, "See them all");
  return sized(
    Math.max(27, 3.5 * named.length),
    16,
    make("div", { class: "names" }, ...named),
    piecesList(pieces),
    make("p", { class: "foot" }, ...(size ? [`${size} bytes so far. `, all] : ["No bytes yet."])),
  );
}

/**
 * Return what each stage of a finished key came to, as buttons that go there.
 * @param {Panels} panels
 */
export function summaryPanel({ input, checks, hash, passes, stdout }) {
  /** @type {(panel: string, stage: number, name: string, said: unknown) => HTMLElement} */
  const row = (panel, stage, name, said) => {
    const value = said instanceof Node ? said : `${said || "not reached"}`;
    const attributes = { "data-goes": panel, "data-stage": stage, disabled: !said };
    return make("button", attributes, make("b", {}, name), make("span", {}, value));
  };
  const accepted = passes ? "accepted" : "passed, but it is a repeat";
  const tiles = [...(passes?.guess ?? "")].map((letter, at) =>
    tile(letter, passes?.states[at] ?? ""),
  );
  return sized(
    tilesWidth(input?.length ?? 0) + 2,
    19,
    make(
      "div",
      { class: "summary" },
      row("input", 0, "Input", input && (input.key ?? "no key")),
      row("checks", 1, "Checks", checks && (checks.is_accepted ? accepted : "refused")),
      row("hash", 2, "Lookup", hash && `slot ${hash.slot}, ${hash.is_found ? "" : "not "}found`),
      row("passes", 3, "Marks", passes && make("span", { class: "tiles" }, ...tiles)),
      row("stdout", 3, "ANSI", stdout && `${stdout.size} bytes`),
    ),
    make("p", { class: "foot" }, "Choose a stage to step through it."),
  );
}

/** @param {string} text */
export function notePanel(text) {
  return make("p", { class: "note" }, text);
}

/** @param {import("./scene.js").Piece[]} pieces */
export function piecesList(pieces) {
  const items = pieces.map(([piece, meaning]) => {
    const swatches = (meaning.match(/#\w{6}/g) ?? []).map((colour) => {
      const swatch = make("i");
      swatch.style.background = colour;
      return swatch;
    });
    const said = make("span", {}, ...swatches, meaning || "text");
    return make("li", {}, make(meaning ? "code" : "samp", {}, piece), said);
  });
  return make("ol", { class: "pieces" }, ...items);
}

/**
 * Return a picture of so many ems, whose type the styles scale until it fills its panel.
 * @param {number} width
 * @param {number} height
 * @param {HTMLElement[]} children
 */
function sized(width, height, ...children) {
  const element = make("div", { class: "sized" }, ...children);
  element.style.setProperty("--width", `${width}`);
  element.style.setProperty("--height", `${height}`);
  return element;
}

/**
 * @param {"li" | "span"} tag
 * @param {import("./scene.js").Check} check
 */
function checked(tag, [what, state]) {
  return make(tag, { "data-check": state }, make("b", { title: state }, SIGNS[state]), what);
}

/** @param {number} tiles */
function tilesWidth(tiles) {
  return Math.max(22, 5.5 + 2.5 * tiles);
}

/**
 * @param {string} letter
 * @param {string} state
 */
function tile(letter, state, isHere = false) {
  return make("span", { class: "tile", "data-state": state, "data-here": isHere }, letter);
}

/**
 * @param {string} name
 * @param {(Node | string)[]} value
 */
function fact(name, ...value) {
  return make("div", { "data-fact": name }, make("dt", {}, name), make("dd", {}, ...value));
}

/**
 * @param {string} formula
 * @param {number | string | null} value
 * @param {string} name
 */
function sum(formula, value, name) {
  const result = value === null ? "" : `${name} ${value}`;
  return make("li", {}, make("span", {}, formula), make("b", {}, result));
}

/**
 * @param {string} text
 * @param {boolean} isBad
 */
function verdict(text, isBad) {
  return make("p", { class: isBad ? "outcome raised" : "outcome" }, text);
}
