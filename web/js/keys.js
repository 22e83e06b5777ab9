// Keys on the screen, for touch.

import { make, set } from "./dom.js";
import { patch } from "./patch.js";
import { N_, tr } from "./sentences.js";

/** @typedef {[name: "text" | "paste" | "enter" | "backspace" | "escape", text: string]} Key */
/** @typedef {[letter: string, state: string]} Tile */

/** @type {Record<string, string>} */
const SPOKEN = {
  correct: N_("{letter}, correct"),
  present: N_("{letter}, elsewhere"),
  absent: N_("{letter}, absent"),
};

/**
 * Return what a screen reader calls a tile or a key.
 * @param {Tile} tile
 */
export function spoken([letter, state]) {
  return state in SPOKEN ? tr(SPOKEN[state], { letter }) : letter || tr("empty");
}

/**
 * With several boards open, a key that has been tried has a sign for each, laid out as they are.
 * @param {Element} button
 * @param {Tile} key whose state has a word for each board
 */
function drawKey(button, [letter, states]) {
  const boards = states.split(" ").map((state, at) => ({ state, number: at + 1 }));
  const open = boards.filter(({ state }) => state !== "closed");
  const isAlike = (/** @type {string} */ name) => open.every(({ state }) => state === name);
  const isPlain = open.length < 2 || isAlike("untried") || isAlike("absent");
  const state = isPlain ? (open[0]?.state ?? "untried") : "mixed";
  set(button, "data-state", state);
  if (isPlain) {
    set(button, "aria-label", spoken([letter, state]));
    patch(button, [new Text(letter)]);
    return;
  }
  const said = open.map(({ state, number }) => {
    return tr("Board {number}: {text}", { number, text: spoken([letter, state]) });
  });
  const signs = open.map(({ state }) => make("i", { "data-sign": state }));
  set(button, "aria-label", said.join("; "));
  patch(button, [new Text(letter), make("span", { class: "signs" }, ...signs)]);
}

/** A keyboard of buttons, with Enter and Delete either side of its last row. */
export class TouchKeys {
  /**
   * @param {HTMLElement} element
   * @param {(key: Key) => void} press
   */
  constructor(element, press) {
    this.element = element;
    this.layout = "";
    // A tap must not take the focus: that would make Enter press the key again.
    element.addEventListener("mousedown", (event) => event.preventDefault());
    element.addEventListener("click", (event) => {
      const key = /** @type {Element} */ (event.target).closest("button")?.dataset.key;
      // The second half of a double tap would answer whatever the first had asked.
      if (key === "enter" && event.detail > 1) return;
      if (key) press(key === "enter" || key === "backspace" ? [key, ""] : ["text", key]);
    });
  }

  /** @param {Tile[][]} rows */
  draw(rows) {
    const letters = rows.map((row) => row.map(([letter]) => letter).join(""));
    const layout = [document.documentElement.lang, ...letters].join(" ");
    if (layout !== this.layout) this.#build(rows);
    this.layout = layout;
    const buttons = this.element.querySelectorAll(".key:not(.wide)");
    for (const [at, key] of rows.flat().entries()) drawKey(buttons[at], key);
  }

  /** @param {Tile[][]} rows */
  #build(rows) {
    /** @type {(key: string, face: string, label?: string) => HTMLElement} */
    const button = (key, face, label) => {
      const attributes = { class: label ? "key wide" : "key", "aria-label": label };
      return make("button", { type: "button", "data-key": key, ...attributes }, face);
    };
    const lines = rows.map((row) => row.map(([letter]) => button(letter, letter)));
    const widest = Math.max(10, ...rows.map((row) => row.length));
    this.element.style.setProperty("--keys", String(widest));
    // A game whose list is gone has no letters.
    if (!lines.length || lines[lines.length - 1].length > widest - 3) lines.push([]);
    lines[lines.length - 1].unshift(button("enter", widest > 10 ? "↵" : tr("Enter"), tr("Enter")));
    lines[lines.length - 1].push(button("backspace", "⌫", tr("Delete")));
    this.element.replaceChildren(...lines.map((keys) => make("div", { class: "keys" }, ...keys)));
  }
}

/**
 * Return what a terminal sends for a key.
 * @param {Key} key
 */
export function asBytes([name, text]) {
  const pasted = `\x1b[200~${text.replaceAll("\x1b", "")}\x1b[201~`;
  return { enter: "\r", backspace: "\x7f", escape: "\x1b", paste: pasted, text }[name];
}
