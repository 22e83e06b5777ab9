// Draws the blocks that any shape may have.

import { loadingBar } from "../coach/client.js";
import { make } from "../dom.js";
import { spoken } from "../keys.js";
import { tr } from "../sentences.js";

/** @import { Block, Figures, Scored, Tile } from "./types.d.ts" */

/** @param {Block} block */
export function drawBlock(block) {
  switch (block.kind) {
    case "prose":
      return make("p", { "data-tone": block.tone }, block.text);
    case "table":
      return make(
        "table",
        {},
        tableRow("th", block.headings),
        ...block.rows.map((row) => tableRow("td", row)),
      );
    case "waiting":
      return make("div", { class: "waiting" }, status(block.text), loadingBar());
    case "link":
      return make("p", {}, `${block.text} `, make("a", { href: block.address }, block.address));
    case "legend":
      return legend(block.rows);
    case "chart":
      return make("div", { class: "chart" }, headline(block.figures), bars(block.figures));
    case "trend":
      return make(
        "figure",
        {},
        trend(block.scores),
        make("figcaption", { class: "small" }, block.text),
      );
    case "scored":
      return scored(block);
  }
}

/**
 * Return a tile that is only for the eye.
 * @param {Tile} tile
 */
export function tile([letter, state]) {
  return make("span", { class: "tile", "data-state": state, "aria-hidden": "true" }, letter);
}

/** @param {Figures} figures */
export function headline({ numbers }) {
  const pairs = numbers.map(([number, name]) => pair(name, number));
  return make("dl", { class: "figures" }, ...pairs);
}

/**
 * @param {"th" | "td"} tag
 * @param {string[]} cells
 */
function tableRow(tag, cells) {
  return make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
}

/** @param {string} text */
function status(text) {
  return make("p", { role: "status" }, text);
}

/** @param {[Tile, string][]} rows */
function legend(rows) {
  const lines = rows.map(([face, meaning]) => make("li", {}, tile(face), meaning));
  return make("ul", { class: "legend" }, ...lines);
}

/** @param {Figures} figures */
function bars({ bars }) {
  const most = Math.max(1, ...bars.map(([, count]) => count));
  const lines = bars.map(([label, count, isLatest]) => {
    const isLoss = label === "X";
    const bar = make("span", { class: "bar", "data-latest": isLatest, "data-loss": isLoss });
    bar.style.setProperty("--share", String(count / most));
    const number = make("span", { "aria-hidden": "true" }, label);
    const guesses = tr(["{count} guess:", "{count} guesses:"], { count: Number(label) });
    const name = make("span", { class: "unseen" }, isLoss ? tr("Lost:") : guesses);
    return make("li", {}, number, name, bar, make("b", {}, `${count}`));
  });
  return make("ol", { class: "bars", "aria-label": tr("Games by number of guesses") }, ...lines);
}

/** @param {number[]} scores */
function trend(scores) {
  const columns = scores.map((score) => {
    const column = make("li", {}, `${score}`);
    column.style.setProperty("--score", `${score / 100}`);
    return column;
  });
  return make("ol", { class: "trend" }, ...columns);
}

/** @param {Scored} block */
function scored({ tiles, skill, luck, says, left, figures }) {
  const scores = make(
    "dl",
    { class: "scores" },
    meter(tr("Skill"), skill),
    meter(tr("Luck"), luck),
  );
  const row = { class: "coach-row", role: "img", "aria-label": tiles.map(spoken).join("; ") };
  const move = () => make("div", { class: "move" }, make("div", row, ...tiles.map(tile)), scores);
  return make(
    "div",
    { class: "scored" },
    tiles.length ? move() : scores,
    make("p", {}, says),
    ...[left, figures].filter(Boolean).map((note) => make("p", { class: "small" }, note)),
  );
}

/**
 * @param {string} name
 * @param {number | null} score
 */
function meter(name, score) {
  const figure = pair(name, `${score ?? "–"}`);
  figure.style.setProperty("--score", `${score ?? 0}%`);
  return figure;
}

/**
 * @param {string} name
 * @param {string} value
 */
function pair(name, value) {
  return make("div", {}, make("dt", {}, name), make("dd", {}, value));
}
