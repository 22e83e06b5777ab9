// Draws what was read: the choice of columns, the words with their clues, and what was left out.

import { byId, make, set, write } from "../dom.js";
import { patch } from "../patch.js";
import { tr } from "../sentences.js";

/** @import { Row } from "./draft.js" */
/** @typedef {{answer: string, label: string, samples: string[]}} Choice */

const MOST_LEFT_OUT = 600; // rows
const MOST_NAMED = 8;

/**
 * Offer some columns, or hide the field if there are none.
 * @param {"column" | "clues"} id
 * @param {Choice[]} choices
 * @param {string} chosen
 */
export function drawChoices(id, choices, chosen) {
  const select = byId(id, HTMLSelectElement);
  set(byId(`${id}-field`), "hidden", !choices.length);
  patch(
    select,
    choices.map((choice) => make("option", { value: choice.answer }, nameOf(choice))),
  );
  select.value = chosen;
}

/**
 * @param {Row[]} rows
 * @param {string[]} faults why each is left out, or ""
 */
export function drawWords(rows, faults) {
  const body = byId("words", HTMLTableElement).tBodies[0];
  while (body.rows.length > rows.length) body.deleteRow(-1);
  while (body.rows.length < rows.length) body.append(emptyRow(body.rows.length));
  rows.forEach((row, at) => {
    const [word, clue] = body.rows[at].querySelectorAll("input");
    const fault = row.word.trim() && faults[at];
    if (word.value !== row.word) word.value = row.word; // Otherwise the caret would move.
    if (clue.value !== row.clue) clue.value = row.clue;
    set(word, "aria-invalid", !!fault && "true");
    write(byId(`fault-${at}`), fault);
  });
  const count = faults.filter((fault) => !fault).length;
  write(byId("count"), tr(["{count} word", "{count} words"], { count }));
}

/**
 * @param {(string | undefined)[]} meanings one for each row, once it has been looked up
 * @param {boolean} isEnglish
 */
export function drawMeanings(meanings, isEnglish) {
  document.querySelectorAll("#words [name=clue]").forEach((clue, at) => {
    set(clue, "placeholder", meanings[at] || tr("Clue"));
  });
  set(byId("meanings-about"), "hidden", !isEnglish);
}

/** @param {Row[]} rows those that a pupil would have nothing to go on for */
export function drawUnclued(rows) {
  const named = rows.slice(0, MOST_NAMED).map(({ word }) => word);
  const words = named.join(", ") + (rows.length > MOST_NAMED ? "…" : ".");
  const notice = tr("Add a clue, or read these words aloud: {words}", { words });
  write(byId("no-clue"), rows.length ? notice : "");
}

/** @param {[text: string, reason: string][]} texts */
export function drawLeftOut(texts) {
  set(byId("left"), "hidden", !texts.length);
  write(byId("left-count"), tr("Left out: {number}", { number: texts.length }));
  const rows = texts.slice(0, MOST_LEFT_OUT).map(([text, reason]) => {
    const add = make("button", { class: "button", "data-text": text }, tr("Add"));
    const cells = [[text, make("span", { class: "small" }, reason)], [add]];
    return make("tr", {}, ...cells.map((content) => make("td", {}, ...content)));
  });
  patch(byId("left-out", HTMLTableElement).tBodies[0], rows);
}

/** @param {number} at */
function emptyRow(at) {
  const [number, plain] = [at + 1, { autocomplete: "off", autocapitalize: "off" }];
  const word = { name: "word", "aria-label": tr("Word {number}", { number }), ...plain };
  const clue = { name: "clue", "aria-label": tr("Clue {number}", { number }), ...plain };
  const remove = { class: "icon", "aria-label": tr("Remove word {number}", { number }) };
  const fault = make("p", { id: `fault-${at}`, "data-tone": "refusal" });
  return make(
    "tr",
    {},
    make("td", {}, make("input", { ...word, "aria-describedby": fault.id }), fault),
    make("td", {}, make("input", clue)),
    make("td", {}, make("button", remove, "✕")),
  );
}

/** @param {Choice} choice */
function nameOf({ answer, label, samples }) {
  /** @type {Record<string, string>} */
  const names = { all: tr("Every column"), lines: tr("Whole lines"), none: tr("None") };
  const examples = samples.length && answer !== "none" ? `${samples.join(", ")}…` : "";
  const name = names[answer] ?? (label || (answer && tr("Column {number}", { number: answer })));
  return [name, examples].filter(Boolean).join(": ");
}
