// The game's terminal. It only shows: the page takes the keys, so none is trapped here.

import { openTerminal } from "../terminal.js";

const MODES = "\x1b[?25l\x1b[?7l"; // no cursor, no wrapping
const SMALLEST_FONT = 6;

export class Display {
  /** @param {HTMLElement} element */
  static async open(element) {
    return new Display(element, await openTerminal(element, 13));
  }

  /**
   * @param {HTMLElement} element
   * @param {import("../../vendor/xterm.js").Terminal} terminal
   */
  constructor(element, terminal) {
    this.element = element;
    this.terminal = terminal;
    this.screen = /** @type {HTMLElement} */ (element.querySelector(".xterm-screen"));
    terminal.element?.setAttribute("inert", "");
    terminal.write(MODES);
    new ResizeObserver(() => this.#fit()).observe(element);
  }

  /** @param {[columns: number, lines: number]} size */
  resize([columns, lines]) {
    this.terminal.resize(columns, lines);
    this.#fit();
  }

  /** @param {string} output */
  write(output) {
    if (!output) return;
    // xterm.js draws the answer to input in the next frame, and any other output a frame later.
    this.terminal.input("");
    this.terminal.write(output);
  }

  /** Take the largest font in which the whole screen fits. */
  #fit() {
    const { element, screen, terminal } = this;
    const scale = () =>
      Math.min(
        element.clientWidth / screen.offsetWidth,
        element.clientHeight / screen.offsetHeight,
      );
    // A cell is a whole number of pixels, so the proportion is only a first guess.
    let size = Math.ceil((terminal.options.fontSize ?? 0) * scale());
    if (!(size > 0 && size < Infinity)) return;
    do {
      terminal.options.fontSize = Math.max(size, SMALLEST_FONT);
      size -= 0.5;
    } while (scale() < 1 && size >= SMALLEST_FONT);
  }
}
