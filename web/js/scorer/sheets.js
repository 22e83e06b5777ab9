// What the editor has open: one of the student's drafts, or the code of a link.
// Each keeps its changes in the browser under a name of its own, so a link replaces no draft.

import { fragmentInAddress } from "../permalinks.js";
import { packed, unpacked } from "./links.js";

/** @typedef {{name: string, title: string, source: string, words: string[]}} Starter */
/** @typedef {{name: string, starter: Starter, original: string, words: string[]}} Sheet */

/** @type {Starter[]} */
export const STARTERS = JSON.parse(document.body.dataset.starters ?? "");
const PREFIX = `wordglass scorer ${location.pathname.replace(/\.html$/, "")} `;
const FIELDS = ["mend", "words", "code1"];

/** @type {Map<string, string>} for as long as the storage takes none */
const unsaved = new Map();

/**
 * Return the sheet that the address names, or throw an Error that is fit to show.
 * @returns {Promise<Sheet>}
 */
export async function sheetInAddress() {
  const fields = new URLSearchParams(fragmentInAddress());
  const starter = STARTERS.find(({ name }) => name === (fields.get("mend") ?? "own"));
  if (!starter || [...fields.keys()].some((name) => !FIELDS.includes(name))) {
    throw new Error("That link is damaged, or is from a newer wordglass. Ask for it again.");
  }
  const code = fields.get("code1");
  const given = fields.get("words")?.split(" ") ?? [];
  const words = starter.words.map((word, at) => given[at]?.slice(0, 20) ?? word);
  if (code === null) return { ...draftOf(starter), words };
  return { name: `link ${code}`, starter, original: await unpacked(code), words };
}

/**
 * @param {Starter} starter
 * @returns {Sheet}
 */
export function draftOf(starter) {
  return { name: starter.name, starter, original: starter.source, words: starter.words };
}

/**
 * Return a sheet's code, with any changes that have been made to it.
 * @param {Sheet} sheet
 * @returns {string}
 */
export function sourceOf({ name, original }) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? original;
  } catch {
    return original; // The storage is blocked, which the first change will say.
  }
}

/**
 * Keep a sheet's code, and return whether it will outlast a reload.
 * @param {Sheet} sheet
 * @param {string} source
 */
export function keepSource({ name, original }, source) {
  try {
    if (source === original) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, source);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, source);
  }
  return !unsaved.has(name);
}

/** @param {(name: string) => void} listener is told which sheet another tab has changed */
export function onOtherTab(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

/**
 * Return the address of a starter's draft.
 * @param {Starter} starter
 */
export function addressOfDraft({ name }) {
  return `${location.href.replace(/#.*/, "")}${name === "own" ? "" : `#mend=${name}`}`;
}

/**
 * @param {Starter} starter
 * @param {string} source
 * @param {string[]} words
 */
export async function linkTo(starter, source, words) {
  const fields = new URLSearchParams({ words: words.join(" "), code1: await packed(source) });
  return `${addressOfDraft(starter)}${starter.name === "own" ? "#" : "&"}${fields}`;
}
