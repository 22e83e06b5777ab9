// Draws several boards. One that is solved or hidden folds into a line above the others.

import { make, set, write } from "../dom.js";
import { patch } from "../patch.js";
import { tr } from "../sentences.js";
import { drawRows } from "./board.js";

/** @import { Caption, State } from "./types.d.ts" */

/**
 * @param {HTMLElement} element
 * @param {State} state
 * @param {boolean} isRevealing whether a board that the last guess solved is still to be seen
 */
export function drawSeveral(element, { boards, captions, turn, is_over }, isRevealing) {
  if (element.dataset.size !== `${boards.length}`) {
    element.dataset.size = `${boards.length}`;
    const each = make("div", { class: "boards" }, ...captions.map(emptyBoard));
    element.replaceChildren(make("p", { class: "folded" }), each);
  }
  for (const name of ["data-long", "data-quiz"]) set(element, name, false);
  const [folded, each] = element.children;
  const isShown = captions.map(({ state }, at) => {
    const isJustSolved = state === "solved" && boards[at][turn - 1]?.[0][0];
    return is_over || state === "open" || (isRevealing && isJustSolved);
  });
  patch(folded, captions.filter((_, at) => !isShown[at]).map(chip));
  captions.forEach((caption, at) => {
    const [heading, rows] = each.children[at].children;
    set(each.children[at], "hidden", !isShown[at]);
    set(each.children[at], "aria-label", textOf(caption));
    set(heading, "data-board", caption.state);
    write(heading, textOf(caption));
    drawRows(rows, is_over ? boards[at].slice(0, turn + 1) : boards[at]);
  });
  element.style.setProperty("--columns", `${boards[0][0].length}`);
  element.style.setProperty("--rows", `${turn + 1}`);
  element.style.setProperty("--shown", `${isShown.filter(Boolean).length}`);
  set(element, "tabindex", 0); // It may scroll.
}

function emptyBoard() {
  return make("div", { role: "group" }, make("p"), make("div", { class: "rows" }));
}

/** @param {Caption} caption */
function chip(caption) {
  return make("span", { "data-board": caption.state }, textOf(caption));
}

/** @param {Caption} caption */
function textOf({ number, text }) {
  return text ? `${number} · ${text}` : tr("Board {number}", { number });
}
