// The page's own sentences in the player's language: the twin of wordglass/core/sentences.py.

import { fetchBytes } from "./files.js";

const ATTRIBUTES = ["aria-label", "title", "placeholder", "data-slow", "data-failed"];

export let catalogue = "";
/** @type {Map<string, string[]>} */
let sentences = new Map();
let plurals = "";
/** @type {[Node, string][]} each text and attribute of the page's HTML, with its English */
const fixed = [];

const walker = document.createTreeWalker(document.body);
for (let node = walker.nextNode(); node; node = walker.nextNode()) {
  const attributes = node instanceof Element ? [...node.attributes] : [];
  for (const part of [node, ...attributes.filter(({ name }) => ATTRIBUTES.includes(name))]) {
    if (part.nodeValue?.trim()) fixed.push([part, part.nodeValue]);
  }
}

/**
 * Say everything from now on in a language, and put the page's HTML into it.
 * @param {string} language
 * @param {string} text its catalogue
 */
export function speak(language, text) {
  const [first, ...lines] = text.split("\n").map((line) => line.split("\t"));
  [catalogue, plurals] = [text, first[0]];
  sentences = new Map(lines.map(([english, ...forms]) => [english, forms]));
  document.documentElement.lang = text ? language : "en";
  for (const [node, english] of fixed) {
    node.nodeValue = english.replace(english.trim(), () => tr(english.trim()));
  }
}

/**
 * Return a language's catalogue.
 * @param {string} language
 */
export async function catalogueOf(language) {
  if (language === "en") return "";
  return new TextDecoder().decode(await fetchBytes(`packs/${language}.catalogue`));
}

/**
 * Return a whole sentence with its values filled in.
 * @param {string | [one: string, several: string]} sentence
 * @param {Record<string, string | number>} values
 */
export function tr(sentence, values = {}) {
  const [one, several = one] = [sentence].flat();
  const [forms, count] = [sentences.get(one), Number(values.count)];
  const form = forms?.[Number(plurals[Math.min(count, 100 + (count % 100))])] ?? forms?.[0];
  const template = form ?? (count === 1 ? one : several);
  return template.replace(/\{(\w+)\}/g, (whole, name) => `${values[name] ?? whole}`);
}

/**
 * Mark a sentence for translators, where `tr` gets it only later.
 * @param {string} sentence
 */
export const N_ = (sentence) => sentence;

/** What to say when a file cannot be fetched because the host has a newer deployment. */
export const OUTDATED = N_("This site has been updated. Reload or reopen this page.");

/**
 * Return a word in capitals, as its tiles show it: ß stays one letter.
 * @param {string} word
 */
export function capitals(word) {
  return word.replace(/[^ß]/gu, (letter) => letter.toUpperCase());
}
