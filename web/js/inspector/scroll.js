/**
 * Scroll a panel, and never the page, to show one of its parts. It waits for the next frame,
 * so that the page is laid out once however many panels have changed.
 * @param {HTMLElement} panel
 * @param {Element} part
 * @param {number} margin the share of the panel's height to keep clear above and below the part
 */
export function bringIntoView(panel, part, margin = 0) {
  requestAnimationFrame(() => {
    if (!part.isConnected) return;
    const [outer, inner] = [panel.getBoundingClientRect(), part.getBoundingClientRect()];
    const clear = margin * outer.height;
    if (inner.top < outer.top + clear || inner.bottom > outer.bottom - clear) {
      panel.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
    }
    if (inner.left < outer.left || inner.right > outer.right) {
      panel.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
    }
  });
}
