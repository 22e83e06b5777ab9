// Named texts in the browser's storage. Python chooses the names: see records/keyvalue.py.
// Each function throws an Error fit to show when the storage is blocked or full.

import { tr } from "./sentences.js";

const PREFIX = "wordglass/2/";
export const OLD_PREFIX = "wordglass/1/";
const WHICH = 3; // the field of a game's name that holds its date or id
const RETRY_MS = 5000;

/** @typedef {Record<string, string | null>} Changes texts by name, or null for one removed */
/** @type {((texts: Changes) => void)[]} */
const listeners = [];

/** Changes whenever the storage does. */
export let version = 0;

/**
 * The migrated texts that a full storage has no room for, by name, each with its old key.
 * They are read as if they were stored.
 * @type {Map<string, {key: string, text: string}>}
 */
export const unmoved = new Map();

/**
 * Return the names that begin with `start`, have `part`, and whose texts lack those.
 * @param {string} start
 * @param {string[]} lacking
 */
export function storedNames(start, part = "", lacking = []) {
  const waiting = [...unmoved.keys()].map((name) => PREFIX + name);
  return use((storage) => Object.keys(storage).concat(waiting.filter((key) => !(key in storage))))
    .filter((key) => key.startsWith(PREFIX + start) && key.includes(part) && !key.includes("\n"))
    .map((key) => key.slice(PREFIX.length))
    .filter((name) => !lacking.some((piece) => storedText(name).includes(piece)));
}

/**
 * Return the names in which that field is one of these. Spaces divide a name's fields.
 * @param {number} field
 * @param {string[]} values
 */
export function namesHaving(field, values) {
  const wanted = new Set(values);
  return storedNames("").filter((name) => wanted.has(name.split(" ", field + 1)[field]));
}

/**
 * Return so many of the `storedNames`: those with the highest numbers in that field.
 * @param {string} start
 * @param {string} part
 * @param {number} field
 * @param {number} count
 */
export function highestNames(start, part, field, count) {
  return storedNames(start, part)
    .map((name) => ({ name, number: name.split(" ")[field] }))
    .filter(({ number }) => /^-?\d+$/.test(number))
    .sort((a, b) => Number(b.number) - Number(a.number) || (a.name < b.name ? -1 : 1))
    .slice(0, count)
    .map(({ name }) => name);
}

/** Return whether any stored game is of a quiz or under other rules than the classic, or may be. */
export function hasVariants() {
  try {
    return storedNames("").some((name) =>
      /^(unknown |game (?!.* classic )|game .* quiz )/.test(name),
    );
  } catch {
    return false; // The storage is blocked, and the game will say so.
  }
}

/**
 * Return the date or id in a game's name, which all copies of that game share.
 * @param {string} name
 */
export function dateOrId(name) {
  return name.split(" ", WHICH + 1)[WHICH];
}

/** @param {string} name */
export function storedText(name) {
  return unmoved.get(name)?.text ?? use((storage) => storage.getItem(PREFIX + name) ?? "");
}

/** Return the language that the player has chosen, or "". */
export function chosenLanguage() {
  try {
    return storedText("setting language").replace(/[^a-z]/g, "");
  } catch {
    return ""; // The storage is blocked, and the game will say so.
  }
}

/**
 * Keep a text, and only then remove those that it replaces.
 * @param {string} name
 * @param {string} text
 * @param {string[]} replaced
 */
export function store(name, text, replaced) {
  version++;
  use((storage) => {
    storage.setItem(PREFIX + name, text);
    for (const old of replaced) if (old !== name) storage.removeItem(PREFIX + old);
    for (const old of [name, ...replaced]) {
      const key = unmoved.get(old)?.key;
      if (key) storage.removeItem(key);
      unmoved.delete(old);
    }
  });
}

/**
 * Migrate what an older release has stored, and from then on what an open tab of it stores.
 * @param {string} image a ROMFS file that has the Python for that
 * @param {HTMLElement} status shows the progress
 */
export async function takeInOldData(image, status) {
  onBurst(OLD_PREFIX, async (texts) => {
    const names = Object.keys(texts).filter((name) => texts[name] !== null);
    if (!names.length) return;
    try {
      const changes = await (await import("./migration.js")).migrate(names, image);
      for (const listener of listeners) listener(changes);
    } catch {} // They stay where they are, and the next visit takes them in.
  });
  const names = oldNames();
  if (names.length) await (await import("./migration.js")).migrate(names, image, status);
}

function oldNames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(OLD_PREFIX));
    return keys.map((key) => key.slice(OLD_PREFIX.length));
  } catch {
    return []; // The storage is blocked, and the game will say so.
  }
}

/**
 * Call back, once for a burst of changes, with what other tabs have stored.
 * @param {(texts: Changes) => void} listener
 */
export function onChange(listener) {
  listeners.push(listener);
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(PREFIX)) return;
    version++;
    unmoved.delete(key.slice(PREFIX.length));
  });
  onBurst(PREFIX, listener);
}

/**
 * @param {string} prefix
 * @param {(texts: Changes) => void} listener
 */
function onBurst(prefix, listener) {
  let timer = 0;
  const texts = new Map();
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(prefix)) return;
    texts.set(key.slice(prefix.length), newValue);
    clearTimeout(timer);
    timer = setTimeout(() => {
      listener(Object.fromEntries(texts));
      texts.clear();
    }, 30);
  });
}

/**
 * Call back whenever a save that failed is worth trying again, and as the page is left.
 * @param {() => void} listener
 */
export function onRetry(listener) {
  for (const type of ["storage", "visibilitychange", "pagehide"]) {
    addEventListener(type, listener, true);
  }
  setInterval(listener, RETRY_MS); // No event says that there is room again.
}

/**
 * Call back when the date has turned: as soon as the page is shown again, or soon if it is on show.
 * @param {() => void} listener
 */
export function onNewDay(listener) {
  let date = today();
  const check = () => {
    if (document.hidden || date === today()) return;
    date = today();
    listener();
  };
  for (const type of ["focus", "pageshow", "visibilitychange"]) addEventListener(type, check, true);
  setInterval(check, 10_000);
}

/** Return the local calendar date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  // Whatever the clock says, this date and those next to it have a year of four digits.
  if (now.getFullYear() < 2) return "0002-01-01";
  if (now.getFullYear() > 9998) return "9998-12-31";
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part, at) => String(part).padStart(at ? 2 : 4, "0")).join("-");
}

/**
 * @template T
 * @param {(storage: Storage) => T} action
 */
function use(action) {
  try {
    return action(localStorage);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Error(
      full ? tr("this browser's storage is full") : tr("this browser's storage is blocked"),
    );
  }
}
