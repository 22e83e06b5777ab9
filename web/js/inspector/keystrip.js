// The game's keys, grouped by guess. The guess in view is opened into its keys.

import { make } from "../dom.js";
import { bringIntoView } from "./scroll.js";

/** @type {Record<string, [face: string, name: string]>} */
const FACES = {
  "\r": ["↵", "Enter"],
  "\x1b": ["esc", "Escape"],
  "\x7f": ["⌫", "Backspace"],
  " ": ["␣", "Space"],
};
const REACH = 12; // how many guesses or keys to show on either side of the one in view

export class KeyStrip {
  /** @type {{word: string, first: number, last: number}[]} the last may have no word yet */
  guesses = [];
  drawn = "";

  /**
   * @param {HTMLElement} element
   * @param {(key: number) => void} go
   */
  constructor(element, go) {
    this.element = element;
    element.addEventListener("click", ({ target }) => {
      const key = /** @type {Element} */ (target).closest("button")?.dataset.number;
      if (key) go(Number(key));
    });
  }

  clear() {
    [this.guesses, this.drawn] = [[], ""];
    this.element.replaceChildren();
  }

  /** @param {string} word what one more key played, or "" */
  add(word) {
    const open = this.guesses.at(-1);
    const last = (open?.last ?? -1) + 1;
    if (open && !open.word) Object.assign(open, { word, last });
    else this.guesses.push({ word, first: last, last });
  }

  /**
   * Return the last key of the guess before or after a key's.
   * @param {number} key
   * @param {number} direction
   */
  beside(key, direction) {
    return this.guesses[this.#guessOf(key) + direction]?.last;
  }

  /**
   * @param {string[]} keys
   * @param {number} current
   */
  draw(keys, current) {
    if (this.drawn === `${keys.length} ${current}`) return;
    this.drawn = `${keys.length} ${current}`;
    const hadFocus = this.element.contains(document.activeElement);
    const open = this.#guessOf(current);
    const parts = near(open, 0, this.guesses.length - 1, (at, isFar) => {
      const { word, first, last } = this.guesses[at];
      const name = word || "Typing";
      if (at !== open) return chip(last, isFar ? "…" : name, name, "guess");
      const chips = near(current, first, last, (key, isDistant) => {
        const [face, said] = faceOf(keys[key]);
        return chip(key, isDistant ? "…" : face, `Key ${key + 1}: ${said}`, "", key === current);
      });
      return make("span", { class: "open", role: "group", "aria-label": name }, ...chips);
    });
    this.element.replaceChildren(...parts);
    const shown = /** @type {HTMLElement} */ (this.element.querySelector("[aria-current]"));
    if (hadFocus) shown.focus({ preventScroll: true });
    bringIntoView(this.element, shown);
  }

  /** @param {number} key */
  #guessOf(key) {
    return this.guesses.findLastIndex((guess) => guess.first <= key);
  }
}

/**
 * Draw the numbers around one, with one more on each side that stands for the rest.
 * @param {number} centre
 * @param {number} least
 * @param {number} most
 * @param {(at: number, isFar: boolean) => HTMLElement} draw
 */
function near(centre, least, most, draw) {
  const [from, to] = [Math.max(least, centre - REACH), Math.min(most, centre + REACH)];
  return Array.from({ length: to - from + 1 }, (_, offset) => {
    const at = from + offset;
    return draw(at, (at === from && at > least) || (at === to && at < most));
  });
}

/** @param {string} key */
function faceOf(key) {
  if (key in FACES) return FACES[key];
  if (key.startsWith("\x1b")) return ["paste", "a paste"];
  return /\p{C}/u.test(key) ? ["ctl", "a control character"] : [key, key];
}

/**
 * Only the current chip takes a Tab: the arrows reach the rest.
 * @param {number} key
 * @param {string} face
 * @param {string} name
 * @param {string} kind
 */
function chip(key, face, name, kind, isCurrent = false) {
  const state = { "aria-current": isCurrent && "true", tabindex: isCurrent ? 0 : -1 };
  return make("button", { class: kind, "data-number": key, "aria-label": name, ...state }, face);
}
