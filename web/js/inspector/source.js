// The function that is running, its current line and its locals.

import { bringIntoView, byId, make, set, write } from "../dom.js";

const KEYWORDS =
  "and|as|continue|def|elif|else|except|for|from|if|import|in|is|not|or|raise|return|try|while";
const TOKENS = new RegExp(
  `(?<comment>#.*|"""[^]*?""")|(?<string>[fb]?"(?:\\\\.|[^"\\\\\\n])*")|` +
    `\\b(?:(?<keyword>${KEYWORDS})|(?<number>None|True|False|\\d\\w*))\\b|\\w+|[^]`,
  "g",
);

export class Source {
  shown = "";

  /** @param {Record<string, string>} sources */
  constructor(sources) {
    this.sources = sources;
    this.code = byId("code");
  }

  /** @param {import("./story.js").Position} position */
  follow({ path, lines: [first, last], line, locals, outcome, stage }) {
    if (this.shown !== `${path}:${first}`) {
      this.shown = `${path}:${first}`;
      const lines = this.sources[path].split("\n").slice(first - 1, last);
      const indent = lines[0].search(/\S/);
      this.code.replaceChildren(
        ...highlighted(lines.map((it) => it.slice(indent)).join("\n"), first),
      );
    }
    write(byId("where"), `${path}:${line}`);
    set(this.code, "data-stage", stage);
    [...this.code.children].forEach((row, at) => {
      set(row, "aria-current", first + at === line && "step");
    });
    const pairs = locals.map(([name, value, changed]) => pair(name, value, changed));
    const verb = outcome.startsWith("raises") ? "raises" : "returns";
    if (outcome) pairs.push(pair(verb, outcome.slice(outcome.indexOf(" ") + 1), true));
    byId("locals").replaceChildren(...pairs);
    bringIntoView(this.code, this.code.children[line - first]);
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
    const kind = Object.entries(token.groups ?? {}).find(([, it]) => it)?.[0];
    token[0].split("\n").forEach((piece, at) => {
      if (at) rows.push(make("div", { "data-line": first + rows.length }));
      rows[rows.length - 1].append(kind ? make("span", { class: kind }, piece) : piece);
    });
  }
  for (const row of rows) row.normalize();
  return rows;
}
