// Draws the figures and the chart.

import { byId, make } from "../dom.js";
import { drawStorageNote } from "../persistence.js";
import { tr } from "../sentences.js";

/**
 * @typedef {object} Figures see `figures` in wordglass/core/ui/wording.py
 * @property {number} played
 * @property {[number: string, name: string][]} numbers
 * @property {[label: string, count: number, isLatest: boolean][]} bars
 */

/** @type {(game: import("./main.js").Game, data: Figures & {titles: string[], page: number}) => void} */
export function drawStats(game, data) {
  const select = byId("series", HTMLSelectElement);
  select.replaceChildren(...data.titles.map((title) => make("option", {}, title)));
  select.selectedIndex = data.page;
  select.onchange = () => game.run("cycle", select.selectedIndex - data.page);
  const none = make("p", {}, tr("No finished games yet."));
  byId("all-stats").replaceChildren(...(data.played ? [headline(data), chart(data)] : [none]));
  drawStorageNote();
}

/** @param {Figures} figures */
export function headline({ numbers }) {
  const pairs = numbers.map(([number, name]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, number)),
  );
  return make("dl", { class: "figures" }, ...pairs);
}

/** @param {Figures} figures */
function chart({ bars }) {
  const most = Math.max(1, ...bars.map(([, count]) => count));
  const lines = bars.map(([label, count, isLatest]) => {
    const isLoss = label === "X";
    const bar = make("span", { class: "bar", "data-latest": isLatest, "data-loss": isLoss });
    bar.style.setProperty("--share", String(count / most));
    const number = make("span", { "aria-hidden": "true" }, label);
    const guesses = tr(["{count} guess:", "{count} guesses:"], { count: Number(label) });
    const spoken = make("span", { class: "unseen" }, isLoss ? tr("Lost:") : guesses);
    return make("li", {}, number, spoken, bar, make("b", {}, `${count}`));
  });
  return make("ol", { class: "chart", "aria-label": tr("Games by number of guesses") }, ...lines);
}
