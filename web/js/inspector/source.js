// The function that is running, its current line and its locals.

import { make, set, write } from "../dom.js";
import { patch } from "../patch.js";
import { bringIntoView } from "./scroll.js";

const KEYWORDS =
  "and|as|continue|def|elif|else|except|for|from|if|import|in|is|not|or|raise|return|try|while";
const TOKENS = new RegExp(
  `(?<comment>#.*|"""[^]*?""")|(?<string>[fb]?"(?:\\\\.|[^"\\\\\\n])*")|` +
    `\\b(?:(?<keyword>${KEYWORDS})|(?<number>None|True|False|\\d\\w*))\\b|\\w+|[^]`,
  "g",
);

export class Source {
  shown = "";

  /** @param {HTMLElement} card which has a `.where`, a `.code` and perhaps a list for the locals */
  constructor(card) {
    this.where = /** @type {HTMLElement} */ (card.querySelector(".where"));
    this.code = /** @type {HTMLElement} */ (card.querySelector(".code"));
    this.locals = card.querySelector(".locals dl");
    new ResizeObserver(() => this.#scroll()).observe(this.code);
  }

  clear() {
    this.shown = "";
    write(this.where, "Source");
    this.code.replaceChildren(make("p", { class: "note" }, "The code that a key runs shows here."));
    this.locals?.replaceChildren();
  }

  /** @param {import("./scene.js").Position} position */
  follow({ path, first, source, line, locals }) {
    if (this.shown !== `${path}:${first}`) this.code.replaceChildren(...highlighted(source, first));
    this.shown = `${path}:${first}`;
    write(this.where, `${path.replace("core/", "")}:${line}`);
    [...this.code.children].forEach((row, at) => {
      set(row, "aria-current", first + at === line && "step");
    });
    if (this.locals)
      patch(
        this.locals,
        locals.map((local) => pair(...local)),
      );
    this.#scroll();
  }

  #scroll() {
    const line = this.code.querySelector("[aria-current]");
    if (line) bringIntoView(this.code, line, 0.2);
    const changed = this.locals?.querySelector("[data-changed]");
    if (changed && this.locals?.parentElement) bringIntoView(this.locals.parentElement, changed);
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @param {boolean} changed
 */
function pair(name, value, changed) {
  return make("div", { "data-changed": changed }, make("dt", {}, name), make("dd", {}, value));
}

/**
 * Return an element for each line of some Python.
 * @param {string} text
 * @param {number} first its first line's number
 */
function highlighted(text, first) {
  const rows = [make("div", { "data-line": first })];
  for (const token of text.matchAll(TOKENS)) {
    const kind = Object.entries(token.groups ?? {}).find(([, match]) => match)?.[0];
    token[0].split("\n").forEach((piece, at) => {
      if (at) rows.push(make("div", { "data-line": first + rows.length }));
      rows[rows.length - 1].append(kind ? make("span", { class: kind }, piece) : piece);
    });
  }
  for (const row of rows) {
    row.normalize();
    row.style.setProperty("--indent", `${row.textContent.search(/\S|$/)}ch`);
  }
  return rows;
}
