// Python on the page, to edit or to read, with one line marked.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @import { Extension, StateEffectType } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */

/** @type {StateEffectType<DecorationSet>} */
const markLine = StateEffect.define();
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marked, { effects, docChanged }) {
    const effect = effects.find((each) => each.is(markLine));
    return effect?.value ?? (docChanged ? Decoration.none : marked);
  },
  provide: (field) => EditorView.decorations.from(field),
});
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: tags.string, class: "string" },
  { tag: tags.number, class: "number" },
  { tag: tags.comment, class: "comment" },
]);

export class Code {
  /**
   * @param {Element} parent
   * @param {string} label
   * @param {Extension} [editing] from `editable`; without it the code can only be read
   */
  constructor(parent, label, editing = EditorView.editable.of(false)) {
    this.extensions = [
      editing,
      pythonLanguage,
      syntaxHighlighting(COLOURS),
      highlightSpecialChars(), // A link's code can hide nothing.
      markedLine,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ];
    this.view = new EditorView({ parent });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * Show another source, with nothing to undo.
   * @param {string} doc
   */
  open(doc, firstLine = 1) {
    const numbers = lineNumbers({ formatNumber: (number) => `${number + firstLine - 1}` });
    this.view.setState(EditorState.create({ doc, extensions: [this.extensions, numbers] }));
  }

  /**
   * Replace the text, in a way that can be undone.
   * @param {string} insert
   */
  replace(insert) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /**
   * Mark a line, counted from 1, and bring it into view. Any other number marks none.
   * @param {number} number
   * @param {"running" | "faulty"} kind
   */
  mark(number, kind) {
    const { doc } = this.view.state;
    const from = number >= 1 && number <= doc.lines ? doc.line(number).from : undefined;
    const line = Decoration.line({ class: kind });
    const marked = from === undefined ? Decoration.none : Decoration.set(line.range(from));
    this.view.dispatch({ effects: markLine.of(marked) });
    if (from === undefined) return;
    // Only the code scrolls. The page stays where its reader has put it.
    const [{ top, bottom }, box] = [this.view.lineBlockAt(from), this.view.scrollDOM];
    if (top < box.scrollTop || bottom + 8 > box.scrollTop + box.clientHeight) {
      box.scrollTop = top - box.clientHeight / 2;
    }
  }
}

/**
 * @param {(text: string) => void} changed
 * @param {() => void} check
 */
export function editable(changed, check) {
  const run = () => {
    check();
    return true;
  };
  return [
    history(),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorView.contentAttributes.of({ "aria-describedby": "editor-keys" }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) changed(state.doc.toString());
    }),
  ];
}
