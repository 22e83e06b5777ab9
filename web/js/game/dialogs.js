// The dialog that shows the interface's open panel, and the one that offers a text to copy.

import { byId, write } from "../dom.js";

/** @typedef {import("./main.js").Game} Game */

/**
 * Wire up the dialogs, and the buttons that only give a command.
 * @param {Game} game
 */
export function dialogs(game) {
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-opens], [data-runs]");
    if (!(button instanceof HTMLElement)) return;
    const { opens, runs } = button.dataset;
    game.run(...(runs ? JSON.parse(runs) : ["show", opens]));
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    // A selection that is dragged out of a dialog ends in a click on its backdrop.
    let isFromBackdrop = false;
    dialog.addEventListener("mousedown", ({ target }) => {
      isFromBackdrop = target === dialog;
    });
    dialog.addEventListener("click", ({ target }) => {
      const isCloser = /** @type {Element} */ (target).closest("[data-closes]");
      if (isCloser || (target === dialog && isFromBackdrop)) dialog.close();
    });
  }
  const panel = byId("panel", HTMLDialogElement);
  panel.addEventListener("keydown", (event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (game.state.review && isPlain && event.key.toLowerCase() === "f") game.run("cycle", 1);
  });
  panel.addEventListener("close", () => {
    if (!panel.open && game.state.panel) game.run("close");
  });
}

/**
 * Show the open panel's section, or close the dialog if there is none.
 * @param {import("./main.js").State} state
 * @param {boolean} isNew
 */
export function showPanel({ panel, is_from_menu }, isNew) {
  const dialog = byId("panel", HTMLDialogElement);
  if (!panel) return dialog.close();
  if (!isNew) return;
  for (const section of dialog.querySelectorAll("section")) section.hidden = section.id !== panel;
  write(byId("panel-title"), byId(panel).dataset.title ?? "");
  byId("back").hidden = !is_from_menu;
  if (!dialog.open) dialog.showModal();
  /** @type {HTMLElement | null} */
  const first = byId(panel).querySelector("[autofocus]");
  (first ?? byId("panel-title")).focus();
}
