// What the page says for itself: how the connection stands, a piece of news, a lasting warning.

import { byId, set, write } from "../dom.js";

let connection = "";

/**
 * @param {import("./link.js").Phase} phase
 * @param {string} status
 */
export function showConnection(phase, status) {
  set(document.body, "data-ready", phase === "up");
  // Leaving the game clears the terminal, so the page looks as it did before the first board.
  if (phase === "up" || phase === "left") set(document.body, "data-waiting", phase === "left");
  connection = status;
  showNews("");
  byId("retry").hidden = phase === "up" || phase === "trying";
}

/**
 * Show some news, or with "" take it away. News of the connection comes first.
 * @param {string} news
 */
export function showNews(news) {
  write(byId("status"), `${connection} ${news}`.trim());
}

/** @param {string} warning */
export function showWarning(warning) {
  write(byId("warning"), warning);
}
