// Moves what an older release stored to its new names.
// Nothing is removed before its new entry is written, so any tab can stop or begin at any point.

import { make } from "./dom.js";
import { Host } from "./runtime.js";
import { tr } from "./sentences.js";
import { OLD_PREFIX, store, unmoved } from "./storage.js";
import { nextTask } from "./transfer.js";

const PART = 100;

/** @typedef {[name: string, text: string, replaced: string[]]} Entry */
/** @type {Host | undefined} a Migration: see wordglass/core/pages/migration.py */
let host;

/**
 * Move the texts of these old names, and return what that has changed.
 * @param {string[]} names
 * @param {string} image a ROMFS file that has the Python for this
 * @param {HTMLElement} [status] shows the progress
 */
export async function migrate(names, image, status) {
  const bar = make("progress", { max: names.length, value: 0 });
  status?.replaceChildren(make("label", {}, tr("Updating your saved games…"), make("br"), bar));
  host ??= await Host.start(image, "migration", "Migration");
  /** @type {import("./storage.js").Changes} */
  const changes = {};
  for (let done = 0; done < names.length; done += PART) {
    bar.value = done;
    await nextTask();
    for (const [name, text, replaced] of moveAll(host, names.slice(done, done + PART))) {
      for (const old of replaced) changes[old] = null;
      changes[name] = text;
    }
  }
  bar.value = names.length;
  // The games that have moved take less room than they did.
  for (const [name, { text }] of unmoved) succeeds(() => store(name, text, []));
  return changes;
}

/**
 * Return the new entries.
 * @param {Host} host
 * @param {string[]} names
 */
function moveAll(host, names) {
  // Python must not take a text that is only in memory for a stored copy of itself.
  const keys = new Set(names.map((name) => OLD_PREFIX + name));
  for (const [name, { key }] of unmoved) if (keys.has(key)) unmoved.delete(name);
  const texts = names.flatMap((name) => {
    const text = localStorage.getItem(OLD_PREFIX + name);
    return text === null ? [] : [[name, text]]; // Another tab may have been quicker.
  });
  /** @type {(Entry | null)[]} */
  const entries = host.ask("convert", texts);
  texts.forEach(([name, text], at) => {
    const entry = entries[at];
    if (entry) move(OLD_PREFIX + name, text, entry);
    else localStorage.removeItem(OLD_PREFIX + name);
  });
  return entries.filter((entry) => entry !== null);
}

/**
 * With no room for the new entry, make some by putting its shorter text under the old key.
 * @param {string} key
 * @param {string} oldText
 * @param {Entry} entry
 */
function move(key, oldText, [name, text, replaced]) {
  unmoved.set(name, { key, text });
  if (succeeds(() => store(name, text, replaced))) return;
  if (text.length < oldText.length) succeeds(() => localStorage.setItem(key, text));
}

/** @param {() => void} write throws if the storage is full */
function succeeds(write) {
  try {
    write();
    return true;
  } catch {
    return false;
  }
}
