// What all of the game page's dialogs do alike.

/** Let each dialog be closed by a button with `data-closes`, or by a click beside it. */
export function closeOnClicks() {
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
}
