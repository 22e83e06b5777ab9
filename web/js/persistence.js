// A browser may clear its storage. We ask it not to, and say so beside Export while it still may.

import { byId, make } from "./dom.js";
import { tr } from "./sentences.js";
import { onRetry, store, storedText, today } from "./storage.js";

const LAST_EXPORT = "last-export";

/** @type {Map<string, string>} the dates that the storage has not taken */
const noted = new Map();
const note = make("p", { id: "storage-note", class: "small", hidden: true });

onRetry(() => {
  for (const [name, date] of noted) remember(name, date);
});

/** Call when a game is over. Only the first call asks, since a browser may ask the player. */
export async function askToPersist() {
  // A browser that has refused the site may agree once it is installed.
  const name = isInstalled() ? "persist-asked-installed" : "persist-asked";
  if (recall(name)) return;
  remember(name);
  await navigator.storage?.persist?.().catch(() => {});
  await drawStorageNote();
}

/** Call when an export has been made. */
export function noteExport() {
  remember(LAST_EXPORT);
  drawStorageNote();
}

/** Put the note under the Export button, or hide it if the storage is persistent. */
export async function drawStorageNote() {
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  const date = recall(LAST_EXPORT);
  const lastExport = date ? tr("Last export: {date}.", { date }) : tr("No export yet.");
  const warning = tr("This browser may clear your games, so export now and then.");
  note.replaceChildren(warning, " ", make("span", {}, lastExport));
  const canInstall = document.querySelector("link[rel=manifest]") && !isInstalled();
  if (canInstall && matchMedia("(pointer: coarse)").matches) {
    note.append(" ", tr("Adding this site to your home screen helps to keep your games."));
  }
  note.hidden = !!isPersistent;
  byId("export").parentElement?.after(note);
}

function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches;
}

/**
 * Return the date that was noted under a name, or "".
 * @param {string} name
 */
function recall(name) {
  const dates = [noted.get(name) ?? ""];
  try {
    dates.push(storedText(name));
  } catch {} // The storage is blocked, which the game says.
  return dates.find((date) => /^\d{4}-\d\d-\d\d$/.test(date)) ?? "";
}

/**
 * Note a date under a name.
 * @param {string} name
 */
function remember(name, date = today()) {
  try {
    store(name, date, []);
    noted.delete(name);
  } catch {
    noted.set(name, date);
  }
}
