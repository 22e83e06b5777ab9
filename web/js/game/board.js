// Draws the tiles.

import { make, set, write } from "../dom.js";
import { spoken } from "../keys.js";
import { tr } from "../sentences.js";

/** @type {Record<string, number>} */
const MARKS = { absent: 0, present: 1, correct: 2 };

/**
 * @param {HTMLElement} board
 * @param {import("../keys.js").Tile[][]} rows
 */
export function drawBoard(board, rows) {
  const length = rows[0].length;
  if (board.children.length !== rows.length || board.children[0].children.length !== length) {
    board.replaceChildren(...rows.map(() => emptyRow(length)));
    board.style.setProperty("--length", String(length));
    board.style.setProperty("--rows", String(Math.min(rows.length, 8)));
    set(board, "tabindex", rows.length > 8 && 0); // It scrolls.
  }
  rows.forEach((row, turn) => {
    set(board.children[turn], "aria-label", tr("Guess {number}", { number: turn + 1 }));
    row.forEach(([letter, state], place) => {
      const tile = board.children[turn].children[place];
      write(tile, letter);
      set(tile, "data-state", state);
      set(tile, "data-mark", MARKS[state]);
      set(tile, "aria-label", spoken([letter, state]));
    });
  });
}

/**
 * Start an animation on one row, which ends any other. With no row, just end them.
 * @param {HTMLElement} board
 * @param {number} [turn]
 * @param {"reveal" | "shake"} [name]
 */
export function animate(board, turn, name) {
  for (const row of board.querySelectorAll("[data-motion]")) row.removeAttribute("data-motion");
  if (turn === undefined) return;
  board.getBoundingClientRect(); // Restarts an animation that was just removed.
  set(board.children[turn], "data-motion", name);
}

/** @param {number} length */
function emptyRow(length) {
  const tiles = Array.from({ length }, (_, place) => {
    const tile = make("div", { class: "tile", role: "img" });
    tile.style.setProperty("--place", String(place));
    return tile;
  });
  return make("div", { class: "row", role: "group" }, ...tiles);
}
