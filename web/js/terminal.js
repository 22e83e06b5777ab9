// An xterm.js terminal in the page's colours.

import { Terminal } from "../vendor/xterm.js";

/**
 * Open a terminal in an element, once the fonts that size its cells have loaded.
 * @param {HTMLElement} element
 * @param {number} fontSize
 */
export async function openTerminal(element, fontSize) {
  await document.fonts.ready;
  /** @param {string} name */
  const token = (name) => getComputedStyle(element).getPropertyValue(name).trim();
  const theme = () => ({ background: token("--screen"), foreground: token("--text") });
  const terminal = new Terminal({
    fontFamily: token("--mono"),
    fontSize,
    scrollback: 0,
    minimumContrastRatio: 4.5,
    theme: theme(),
  });
  terminal.open(element);
  // Android's keyboards double their input in xterm.js, so phones use our touch keys instead.
  terminal.textarea?.setAttribute("inputmode", "none");
  // Tab belongs to the game, so Shift+Tab is the way out of the terminal.
  terminal.attachCustomKeyEventHandler((event) => !(event.key === "Tab" && event.shiftKey));
  matchMedia("(prefers-color-scheme: light)").addEventListener("change", () => {
    terminal.options.theme = theme();
  });
  return terminal;
}
