// Copying and pasting, through a dialog where the browser keeps its clipboard from the page.

import { byId, copy, offerToCopy } from "../dom.js";
import { tr } from "../sentences.js";
import { showNews } from "./notices.js";

/** @param {string} text */
export async function copyOut(text) {
  if (await copy(text)) showNews(tr("Copied to the clipboard."));
  else offerToCopy(text);
}

/** Return the text to paste, or "" if the player thinks better of it. */
export async function textToPaste() {
  const text = await navigator.clipboard?.readText().catch(() => "");
  return text || askForText();
}

/** @returns {Promise<string>} */
function askForText() {
  const dialog = byId("pasting", HTMLDialogElement);
  const field = byId("paste-text", HTMLTextAreaElement);
  field.value = dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? field.value : "");
  });
}
