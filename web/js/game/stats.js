// Draws the figures and the chart.

import { make } from "../dom.js";

/**
 * @typedef {object} Figures
 * @property {string} name
 * @property {number} played
 * @property {number} rate
 * @property {number} streak
 * @property {number} best
 * @property {number[]} wins
 */

/** @param {Figures} figures */
export function headline({ played, rate, streak, best }) {
  const items = Object.entries({ played, won: `${rate}%`, streak, best });
  const pairs = items.map(([name, it]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, `${it}`)),
  );
  return make("dl", { class: "figures" }, ...pairs);
}

/**
 * @param {Figures} figures
 * @param {number | null} latest the number of guesses to pick out
 */
export function chart({ wins }, latest) {
  const bars = wins.map((count, at) => {
    const bar = make("span", { class: "bar", "data-latest": at + 1 === latest });
    bar.style.setProperty("--share", String(count / Math.max(1, ...wins)));
    const label = make("span", { class: "unseen" }, at ? " guesses: " : " guess: ");
    return make("li", {}, make("span", {}, `${at + 1}`, label), bar, make("b", {}, `${count}`));
  });
  return make("ol", { class: "chart", "aria-label": "Wins by number of guesses" }, ...bars);
}
