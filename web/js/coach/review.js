// Draws a review: see `told` in wordglass/core/ui/review.py.

import { byId, make, set, write } from "../dom.js";
import { spoken } from "../keys.js";
import { tr } from "../sentences.js";

/**
 * @typedef {{skill: number | null, luck: number | null, says: string}} Scored
 * @typedef {Scored & {tiles: import("../keys.js").Tile[], left: string, figures: string}} Move
 * @typedef {Scored & {moves: Move[], key: string, figures_key: string}} Review
 */

/** @type {import("../game/panels.js").Drawer} */
export function drawReview(game, { has_figures }) {
  /** @type {Review | null} */
  const review = game.state.review;
  set(byId("review-waiting"), "hidden", !!review);
  set(byId("review-told"), "hidden", !review);
  if (!review) return;
  byId("review-game").replaceChildren(scores(review), make("p", {}, review.says));
  byId("review-moves").replaceChildren(...review.moves.map((it) => moveItem(it, has_figures)));
  write(byId("review-key"), has_figures ? `${review.key} ${review.figures_key}` : review.key);
  set(byId("figures"), "aria-pressed", String(has_figures));
}

/**
 * @param {Move} move
 * @param {boolean} hasFigures
 */
function moveItem(move, hasFigures) {
  const tiles = move.tiles.map((it) => make("span", { class: "tile", "data-state": it[1] }, it[0]));
  const label = move.tiles.map(spoken).join("; ");
  const row = make("div", { class: "coach-row", role: "img", "aria-label": label }, ...tiles);
  const notes = [move.left, hasFigures ? move.figures : ""].filter(Boolean);
  return make(
    "li",
    {},
    make("div", { class: "move" }, row, scores(move)),
    make("p", {}, move.says),
    ...notes.map((it) => make("p", { class: "small" }, it)),
  );
}

/** @param {Scored} scored */
function scores({ skill, luck }) {
  /** @type {(name: string, score: number | null) => HTMLElement} */
  const meter = (name, score) => {
    const figure = make("div", {}, make("dt", {}, name), make("dd", {}, `${score ?? "–"}`));
    figure.style.setProperty("--score", `${score ?? 0}%`);
    return figure;
  };
  return make("dl", { class: "scores" }, meter(tr("Skill"), skill), meter(tr("Luck"), luck));
}
