// Draws the tiles.

import { make, set, write } from "../dom.js";
import { spoken } from "../keys.js";
import { tr } from "../sentences.js";

/** @import { Grid } from "./types.d.ts" */

/** @type {Record<string, number>} */
const MARKS = { absent: 0, present: 1, correct: 2 };
const MOST_ROWS = 8;
// Of a row's tiles: see css/quiz.css.
const [SHORT, ONE_LINE, SIGN_WIDTH] = [8, 12, 0.4];

/**
 * Draw a game's only board.
 * @param {HTMLElement} board
 * @param {Grid} rows
 * @param {boolean} isQuiz whose board scrolls rather than shrink: see css/quiz.css
 */
export function drawBoard(board, rows, isQuiz) {
  drawRows(board, rows);
  const length = rows[0].length;
  const signs = rows[0].filter(([, state]) => state === "sign").length;
  board.style.setProperty("--columns", `${length - signs * (1 - SIGN_WIDTH)}`);
  board.style.setProperty("--half", `${foldOf(rows[0])}`);
  set(board, "data-long", length > ONE_LINE ? "twice" : length > SHORT);
  set(board, "data-quiz", isQuiz);
  board.style.setProperty("--rows", `${Math.min(rows.length, MOST_ROWS)}`);
  set(board, "tabindex", (rows.length > MOST_ROWS || length > ONE_LINE || isQuiz) && 0); // It scrolls.
}

/**
 * @param {Element} element
 * @param {Grid} rows
 */
export function drawRows(element, rows) {
  const size = `${rows.length} ${rows[0].map(([, state]) => Number(state === "sign")).join("")}`;
  if (element.getAttribute("data-size") !== size) {
    set(element, "data-size", size);
    element.replaceChildren(...rows.map(emptyRow));
  }
  rows.forEach((row, turn) => {
    set(element.children[turn], "aria-label", tr("Guess {number}", { number: turn + 1 }));
    row.forEach(([letter, state], place) => {
      const tile = element.children[turn].children[place];
      write(tile, letter);
      if (state === "sign") return;
      set(tile, "data-state", state);
      set(tile, "data-mark", MARKS[state]);
      set(tile, "aria-label", spoken([letter, state]));
    });
  });
}

/**
 * Return a turn's row on each board that is in view.
 * @param {HTMLElement} board
 * @param {number} turn
 */
export function rowsOf(board, turn) {
  return board.querySelectorAll(`.row:nth-child(${turn + 1}):not([hidden] *)`);
}

/**
 * Start an animation on one turn's rows, which ends any other. With no turn, just end them.
 * @param {HTMLElement} board
 * @param {number} [turn]
 * @param {"reveal" | "shake"} [name]
 */
export function animate(board, turn, name) {
  for (const row of board.querySelectorAll("[data-motion]")) row.removeAttribute("data-motion");
  if (turn === undefined) return;
  board.getBoundingClientRect(); // Restarts an animation that was just removed.
  for (const row of rowsOf(board, turn)) set(row, "data-motion", name);
}

/**
 * Return how many tiles the first line of a folded row has. It ends at a sign if it can.
 * @param {Grid[number]} row
 */
function foldOf(row) {
  const half = Math.ceil(row.length / 2);
  const sign = row.findIndex(([, state], at) => state === "sign" && at + 1 >= half);
  return sign >= 0 && sign < ONE_LINE ? sign + 1 : half;
}

/** @param {Grid[number]} row */
function emptyRow(row) {
  const tiles = row.map(([, state], place) => {
    if (state === "sign") return make("span", { class: "sign" });
    const tile = make("div", { class: "tile", role: "img" });
    tile.style.setProperty("--place", `${place}`);
    return tile;
  });
  return make("div", { class: "row", role: "group" }, ...tiles);
}
