// Draws the quiz's link and its QR code.

import { byId, copy, set, write } from "../dom.js";
import { qrCode } from "../qr.js";
import { tr } from "../sentences.js";

const LOOPBACK = /^(localhost|127\.|0\.0\.0\.0|\[::1?\])/;
const PAUSE_MS = 250; // in the typing, before a code is drawn

let shown = "";
let timer = 0;

export function listenToResult() {
  const link = byId("link", HTMLTextAreaElement);
  link.addEventListener("focus", () => link.select());
  byId("copy").addEventListener("click", async () => {
    const isCopied = await copy(link.value);
    if (!isCopied) link.focus();
    write(
      byId("copied"),
      isCopied ? tr("Copied to the clipboard.") : tr("It is selected for you to copy."),
    );
  });
  byId("project").addEventListener("click", () => byId("projector", HTMLDialogElement).showModal());
  set(byId("local"), "hidden", !LOOPBACK.test(location.hostname));
}

/**
 * @param {{code: string, refusal?: string}} made
 * @param {string} title
 */
export function drawResult({ code, refusal }, title) {
  const link = code && new URL(`./#${code}`, location.href).href;
  write(byId("refusal"), refusal ?? "");
  write(byId("projected-title"), title);
  set(byId("made"), "hidden", !link);
  if (link === shown) return;
  shown = link;
  byId("link", HTMLTextAreaElement).value = link;
  set(byId("try"), "href", link);
  write(byId("copied"), "");
  drawCode(undefined); // An old code must not stand beside a new link.
  clearTimeout(timer);
  if (link) timer = setTimeout(makeCode, PAUSE_MS, link);
}

/** @param {string} link */
async function makeCode(link) {
  try {
    const picture = await qrCode(link);
    if (link === shown) drawCode(picture);
  } catch {
    write(byId("copied"), tr("The QR code could not be loaded. Go online and reload the page."));
  }
}

/** @param {Element | null | undefined} picture null if the link is too long for one */
function drawCode(picture) {
  byId("qr").replaceChildren(picture ?? "");
  byId("projected-qr").replaceChildren(picture?.cloneNode(true) ?? "");
  set(byId("qr"), "hidden", picture === null);
  set(byId("project"), "hidden", picture === null);
  set(byId("project"), "disabled", !picture);
  set(byId("too-long"), "hidden", picture !== null);
}
