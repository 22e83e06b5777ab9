// Has Python read the teacher's draft, and draws what comes of it: see core/pages/maker.py.

import { byId, set, write } from "../dom.js";
import { messageOf } from "../runtime.js";
import { tr } from "../sentences.js";
import { emptyDraft, keepDraft, rowsOf } from "./draft.js";
import { drawResult } from "./result.js";
import { drawChoices, drawLeftOut, drawMeanings, drawUnclued, drawWords } from "./tables.js";

/** @import { Draft, Pair, Row } from "./draft.js" */
/** @import { Choice } from "./tables.js" */
/**
 * @typedef {object} Reading
 * @property {Choice[]} [question] what the teacher must choose among, before there are any pairs
 * @property {string} column
 * @property {Choice[]} columns
 * @property {string} clues
 * @property {Choice[]} clue_columns
 * @property {Pair[]} pairs
 * @property {[text: string, reason: string][]} left_out
 * @property {string} title
 */

export const MOST_CHARACTERS = 100_000;
const MOST_LINES = 1500;
const MOST_ROWS = 1000; // Twice a quiz is enough to see what to remove.
const PAUSE_MS = 400; // in the typing, before meanings are looked up
/** @type {Reading} */
const NOTHING = {
  column: "",
  columns: [],
  clues: "",
  clue_columns: [],
  pairs: [],
  left_out: [],
  title: "",
};

export class Maker {
  reading = NOTHING;
  /** @type {Row[]} */
  rows = [];
  /** @type {Map<string, string>} */
  #meanings = new Map();
  /** @type {string[]} */
  #faults = [];
  #timer = 0;

  /**
   * @param {import("../runtime.js").Host} host
   * @param {Draft} draft
   */
  constructor(host, draft) {
    this.host = host;
    this.draft = draft;
  }

  /** Read the paste again, and draw everything. */
  read() {
    const { text, file, column, clues } = this.draft;
    const isTooLong = text.length > MOST_CHARACTERS || text.split("\n").length > MOST_LINES;
    this.reading = NOTHING;
    this.say("");
    const link = isTooLong ? "none" : this.open(text);
    if (link === "opened") return;
    if (link === "none" && text.trim() && !isTooLong) {
      const reading = this.host.ask("read", text, /\.[ct]sv$/i.test(file), column, clues);
      this.reading = { ...NOTHING, ...reading };
    }
    if (isTooLong || this.reading.pairs.length > MOST_ROWS) {
      this.reading = NOTHING;
      this.say(
        tr("That is over {most} words, which is too many for a quiz. Split it.", { most: 500 }),
      );
    }
    this.#drawReading();
    this.draw();
  }

  /**
   * If a text has a quiz's link, put that quiz in the place of the draft.
   * @param {string} text
   * @returns {"opened" | "refused" | "none"}
   */
  open(text) {
    try {
      const quiz = this.host.ask("open", text);
      if (!quiz) return "none";
      this.draft = { ...emptyDraft(""), form: quiz.form, added: quiz.pairs, isFromLink: true };
    } catch (error) {
      this.say(messageOf(error));
      return "refused";
    }
    this.read();
    return "opened";
  }

  /** Draw the table, the form and the link, after a change that leaves the paste as it was. */
  draw() {
    const { draft, reading } = this;
    const title = draft.form.title ?? (reading.title || draft.file.replace(/\.[^.]*$/, ""));
    this.rows = rowsOf(draft, reading.pairs);
    const pairs = this.rows.map(({ word, clue }) => [word, clue]);
    const made = this.host.ask("make", { ...draft.form, title }, pairs);
    const leftOut = reading.left_out.filter(([text]) => !draft.taken.includes(text));
    for (const id of ["read", "form", "result"]) {
      set(byId(id), "hidden", !pairs.length && !leftOut.length);
    }
    drawWords(this.rows, made.faults);
    drawLeftOut(leftOut);
    this.#drawForm(title);
    set(byId("foreign"), "hidden", !made.is_foreign);
    this.#faults = made.faults;
    drawResult(made, title);
    keepDraft(draft);
    this.#drawMeanings();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lookUpMeanings(), PAUSE_MS);
  }

  /** @param {string} trouble */
  say(trouble) {
    write(byId("trouble"), trouble);
  }

  #drawReading() {
    const { question, column, columns, clues, clue_columns } = this.reading;
    const paste = byId("paste", HTMLTextAreaElement);
    if (paste.value !== this.draft.text) paste.value = this.draft.text;
    const unanswered = { answer: "", label: tr("Choose…"), samples: [] };
    const none = { answer: "none", label: "", samples: [] };
    drawChoices("column", question?.length ? [unanswered, ...question] : columns, column);
    drawChoices("clues", clue_columns.length ? [...clue_columns, none] : [], clues);
    if (question?.length)
      this.say(tr("This can be read in several ways. Choose where the words are."));
    else if (question) this.say(tr("Leave only the words, one on each line."));
  }

  /** @param {string} title */
  #drawForm(title) {
    const field = byId("title", HTMLInputElement);
    if (field.value !== title) field.value = title;
    byId("language", HTMLSelectElement).value = this.draft.form.language;
    for (const box of byId("options").querySelectorAll("input")) {
      box.checked = this.draft.form.options.includes(box.value);
    }
  }

  #drawMeanings() {
    const isEnglish = this.draft.form.language === "en";
    const meanings = this.rows.map(({ word }) => (isEnglish ? this.#meanings.get(word) : ""));
    drawMeanings(meanings, isEnglish);
    drawUnclued(
      this.rows.filter(({ clue }, at) => !clue.trim() && meanings[at] === "" && !this.#faults[at]),
    );
  }

  /** Look up a few at a time, so that the page takes keys meanwhile. Offline, it does without. */
  async #lookUpMeanings() {
    const wanted = this.rows.filter(({ word, clue }) => !clue && !this.#meanings.has(word));
    const words = wanted.slice(0, 25).map(({ word }) => word);
    if (this.draft.form.language !== "en" || !words.length) return;
    const meanings = await this.host.askWithWords("meanings", words).catch(messageOf);
    if (typeof meanings === "string") return;
    for (const [at, word] of words.entries()) this.#meanings.set(word, meanings[at]);
    this.#drawMeanings();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lookUpMeanings());
  }
}
