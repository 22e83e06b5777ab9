// The four panels of facts. Each shows what was known at a step; none works anything out.

import { make, set } from "../dom.js";

/** @typedef {import("./story.js").Story} Story */

const FRESH_STEPS = 4;
const STATES = ["absent", "present", "correct"];

/**
 * Dim what a panel's elements say until their step, and highlight the latest.
 * @param {HTMLElement} panel
 * @param {number} step
 */
export function followFacts(panel, step) {
  const facts = [...panel.querySelectorAll("[data-at]")];
  const at = facts.map((fact) => Number(fact.getAttribute("data-at")));
  const latest = Math.max(...at.filter((it) => it <= step && step - it < FRESH_STEPS));
  facts.forEach((fact, index) => {
    set(fact, "data-future", at[index] > step);
    set(fact, "data-changed", at[index] === latest);
  });
}

/** @param {Story} story */
export function inputPanel({ input, refusal }) {
  const hex = input.bytes
    .slice(0, 24)
    .map((it) => make("kbd", {}, it.toString(16).padStart(2, "0")));
  const keys = input.keys
    .slice(-3)
    .flatMap(({ key, before, after, at }) => [
      fact("Key", input.decoded_at, make("code", {}, key)),
      fact("Before", input.decoded_at, buffer(before)),
      fact("After", at, buffer(after)),
    ]);
  const rows = [fact("Bytes", 0, ...hex, make("code", {}, input.text)), ...keys];
  if (!keys.length) rows.push(fact("Key", input.decoded_at, "none: the bytes were swallowed"));
  if (refusal)
    rows.push(fact("Refused", refusal.at, make("span", { class: "raised" }, refusal.message)));
  return [make("dl", { class: "facts" }, ...rows)];
}

/** @param {import("./story.js").HashFacts} hash */
export function hashPanel(hash) {
  const { base, sum_modulus: modulus, slots } = hash.constants;
  const head = ["letter", `× ${base}ʲ`, `mod ${modulus}`, "sum"].map((it) => make("th", {}, it));
  const terms = hash.terms.map(({ letter, code, place, term, total, at }) => {
    const cells = [
      [make("b", {}, letter), ` ${code}`],
      [`× ${base}`, make("sup", {}, `${place}`)],
      [`${term}`],
      [`${total}`],
    ];
    return make("tr", { "data-at": at }, ...cells.map((it) => make("td", {}, ...it)));
  });
  /** @type {(sum: string, name: string, known: import("./story.js").Known) => HTMLElement} */
  const remainder = (sum, name, { value, at }) =>
    make("li", { "data-at": at }, make("span", {}, sum), make("b", {}, `${name} ${value}`));
  const probes = hash.probes.map(({ entry, slot, word, matched, at }) => {
    const comparison =
      word === null ? "another slot" : `${word} ${matched ? "=" : "≠"} ${hash.word}`;
    const verdict = make(
      word === null ? "span" : "b",
      { class: word && !matched && "raised" },
      comparison,
    );
    return make("li", { "data-at": at }, make("span", {}, `entry ${entry}: ${slot}`), verdict);
  });
  const verdict = hash.found ? `${hash.word} is a word.` : `${hash.word} is not in the list.`;
  return [
    make("table", {}, make("thead", {}, make("tr", {}, ...head)), make("tbody", {}, ...terms)),
    make(
      "ul",
      { class: "sums" },
      remainder(`sum mod ${modulus}`, "=", hash.reduced),
      remainder(`that mod ${slots}`, "slot", hash.slot),
      remainder(`slot mod ${hash.buckets}`, "bucket", hash.bucket),
      ...probes,
    ),
    make("p", { class: "says", "data-at": hash.at }, verdict),
  ];
}

/**
 * @param {import("./story.js").PassFacts} passes
 * @param {number} step
 */
export function passesPanel({ answer, guess, letters, steps }, step) {
  const now = steps.findLast((it) => it.at <= step);
  const phase = now?.phase;
  /** @type {(word: string, here: boolean, marks?: number[]) => HTMLElement[]} */
  const tiles = (word, here, marks) =>
    [...word].map((letter, place) => {
      // A letter is grey only once the last pass has been by.
      const settled = marks?.[place] || (phase === "yellows" && place <= (now?.place ?? 0));
      const state = marks && settled ? STATES[marks[place]] : "plain";
      const attributes = {
        class: "tile",
        "data-state": state,
        "data-here": here && place === now?.place,
      };
      return make("span", attributes, letter);
    });
  const counts = letters.map((letter) => {
    const count = make("b", {}, `${now?.unspent[letter] ?? 0}`);
    return make(
      "span",
      { class: "cell", "data-changed": now?.changed && now.letter === letter },
      letter,
      count,
    );
  });
  const marks = [...guess].map((_, place) => {
    const changed = phase !== "tally" && now?.changed && now.place === place;
    return make(
      "span",
      { class: "cell", "data-changed": changed },
      make("b", {}, `${now?.marks[place] ?? 0}`),
    );
  });
  const phases = [...new Set(steps.map((it) => it.phase))].map((name) => {
    const dots = steps
      .filter((it) => it.phase === name)
      .map((it) => make("i", { "data-go": it.at, "data-future": it.at > step, title: it.says }));
    return make(
      "li",
      { "aria-current": name === phase && "step" },
      name,
      make("span", {}, ...dots),
    );
  });
  return [
    make("ol", { class: "phases" }, ...phases),
    make(
      "dl",
      { class: "facts" },
      fact("Answer", null, ...tiles(answer, phase === "tally")),
      fact("Unspent", null, ...counts),
      fact("Guess", null, ...tiles(guess, phase !== "tally", now?.marks)),
      fact("Marks", null, ...marks),
    ),
    make("p", { class: "says" }, now?.says ?? "Not scored yet."),
  ];
}

/** @param {Story} story */
export function stdoutPanel({ stdout, steps }) {
  const pieces = stdout.pieces.map(([piece, meaning]) => {
    const swatches = (meaning.match(/#\w{6}/g) ?? []).map((colour) => {
      const swatch = make("i");
      swatch.style.background = colour;
      return swatch;
    });
    const said = meaning ? [make("span", {}, ...swatches, meaning)] : [];
    return make("li", {}, make(meaning ? "code" : "samp", {}, piece), ...said);
  });
  const size = stdout.size
    ? `${stdout.size} bytes, in one write`
    : "Nothing changed, so nothing was written.";
  return [
    make(
      "div",
      { "data-at": steps - 1, class: "written" },
      make("p", { class: "says waiting" }, "Not written yet. At the end of this keystroke:"),
      make("p", { class: "says done" }, size),
      make("ol", {}, ...pieces),
    ),
  ];
}

/**
 * @param {string} name
 * @param {number | null} at
 * @param {(Node | string)[]} value
 */
function fact(name, at, ...value) {
  return make("div", { "data-at": at }, make("dt", {}, name), make("dd", {}, ...value));
}

/** @param {string} text */
function buffer(text) {
  const cells = [...text].map((letter) =>
    make("span", { class: "tile", "data-state": "typed" }, letter),
  );
  return make("span", { class: "buffer" }, ...(cells.length ? cells : [make("code", {}, "empty")]));
}
