// Draws the figures and the chart.

import { make } from "../dom.js";
import { tr } from "../sentences.js";

/**
 * @typedef {object} Figures
 * @property {string} name
 * @property {number | null} latest the number of guesses to pick out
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
    make("div", {}, make("dt", {}, tr(name)), make("dd", {}, `${it}`)),
  );
  return make("dl", { class: "figures" }, ...pairs);
}

/** @param {Figures} figures */
export function chart({ wins, latest }) {
  const bars = wins.map((count, at) => {
    const bar = make("span", { class: "bar", "data-latest": at + 1 === latest });
    bar.style.setProperty("--share", String(count / Math.max(1, ...wins)));
    const number = make("span", { "aria-hidden": "true" }, `${at + 1}`);
    const label = tr(["{count} guess:", "{count} guesses:"], { count: at + 1 });
    const spoken = make("span", { class: "unseen" }, label);
    return make("li", {}, number, spoken, bar, make("b", {}, `${count}`));
  });
  return make("ol", { class: "chart", "aria-label": tr("Wins by number of guesses") }, ...bars);
}
