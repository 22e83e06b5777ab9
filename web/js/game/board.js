// Draws the tiles.

import { make, set, write } from "../dom.js";
import { spoken } from "../keys.js";
import { tr } from "../sentences.js";

/** @type {Record<string, number>} */
const MARKS = { absent: 0, present: 1, correct: 2 };
const MOST_ROWS = 8;

/**
 * Draw the boards side by side, so that a turn is one row across them all.
 * @param {HTMLElement} board
 * @param {import("./types.d.ts").Grid[]} boards
 */
export function drawBoards(board, boards) {
  const rows = boards[0].map((_, turn) => boards.flatMap((grid) => grid[turn]));
  const length = boards[0][0].length;
  const size = `${boards.length} ${rows.length} ${length}`;
  if (board.dataset.size !== size) {
    board.dataset.size = size;
    board.replaceChildren(...rows.map(() => emptyRow(boards.length, length)));
    board.style.setProperty("--columns", String(rows[0].length + (boards.length - 1) / 2));
    board.style.setProperty("--rows", String(Math.min(rows.length, MOST_ROWS)));
    set(board, "tabindex", rows.length > MOST_ROWS && 0); // It scrolls.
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

/**
 * @param {number} boards
 * @param {number} length
 */
function emptyRow(boards, length) {
  const tiles = Array.from({ length: boards * length }, (_, at) => {
    const beginsBoard = at > 0 && at % length === 0;
    const tile = make("div", { class: "tile", role: "img", "data-apart": beginsBoard });
    tile.style.setProperty("--place", String(at % length));
    return tile;
  });
  return make("div", { class: "row", role: "group" }, ...tiles);
}
