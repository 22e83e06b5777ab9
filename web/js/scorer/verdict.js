// Draws what a check has found.

import { byId, make, set } from "../dom.js";
import { patch } from "../patch.js";

/** @import { Verdict } from "./replies.d.ts" */

const STATES = ["absent", "present", "correct"];
const COLOURS = ["grey", "yellow", "green"];

/** @param {Verdict} verdict */
export function drawVerdict({ is_right, headline, notes, words, expected, got, command }) {
  const trace = command ? [make("p", {}, "In a terminal: ", make("code", {}, command))] : [];
  patch(byId("verdict"), [
    make("h3", { "data-tone": is_right ? "right" : "wrong" }, headline),
    ...(words && expected && got ? [tiles(words, expected, got)] : []),
    ...notes.map((note) => make("p", {}, note)),
    ...trace,
  ]);
  set(byId("stale"), "hidden", true);
}

/** @param {string} text in place of a verdict */
export function drawPlain(text) {
  patch(byId("verdict"), [make("p", {}, text)]);
  set(byId("stale"), "hidden", true);
}

/**
 * Return the answer, over the guess with the right marks and with the student's.
 * @param {string[]} words
 * @param {number[]} expected
 * @param {number[]} got
 */
export function tiles([answer, guess], expected, got) {
  /** @type {(name: string, word: string, marks?: number[]) => HTMLElement[]} */
  const row = (name, word, marks) => [
    make("dt", {}, name),
    make(
      "dd",
      {},
      ...[...word].map((letter, place) => {
        const mark = marks?.[place] ?? -1;
        const label = `${letter} ${COLOURS[mark] ?? ""}`.trim();
        const look = {
          "data-state": STATES[mark],
          "data-wrong": marks && mark !== expected[place],
        };
        return make("span", { class: "tile", role: "img", "aria-label": label, ...look }, letter);
      }),
      make("code", {}, marks?.join(" ") ?? ""),
    ),
  ];
  const rows = [row("Answer", answer), row("Right", guess, expected), row("Yours", guess, got)];
  return make("dl", { class: "tiles" }, ...rows.flat());
}
