// Starts the page on which a teacher makes a quiz, and turns what they do into changes of the draft.

import { byId, codeInAddress, make, set } from "../dom.js";
import { ready } from "../offline.js";
import { Host } from "../runtime.js";
import { catalogueOf, speak, tr } from "../sentences.js";
import { chosenLanguage } from "../storage.js";
import { changeRow, emptyDraft, keptDraft } from "./draft.js";
import { Maker, MOST_CHARACTERS } from "./maker.js";
import { listenToResult } from "./result.js";

const PAUSE_MS = 150; // in the typing, before the paste is read

export async function start() {
  const host = await Host.start("maker.romfs", "maker", "Maker");
  /** @type {[code: string, name: string][]} */
  const languages = host.ask("languages");
  const wanted = new URLSearchParams(location.search).get("language") ?? chosenLanguage();
  const language = languages.some(([code]) => code === wanted) ? wanted : "en";
  const catalogue = await catalogueOf(language).catch(() => "");
  speak(language, catalogue);
  host.ask("speak", catalogue);
  document.title = `${tr("Make a quiz")} · wordglass`;
  const options = [...languages, ["", tr("Another language")]];
  byId("language").append(...options.map(([value, name]) => make("option", { value }, name)));

  const maker = new Maker(host, keptDraft() ?? emptyDraft(language));
  listenToSource(maker, language);
  listenToTables(maker);
  listenToForm(maker);
  listenToResult();
  maker.read();
  ready();
}

/**
 * @param {Maker} maker
 * @param {string} language that of a new quiz
 */
function listenToSource(maker, language) {
  const [paste, picker] = [byId("paste", HTMLTextAreaElement), byId("file", HTMLInputElement)];
  let timer = 0;
  paste.addEventListener("input", (event) => {
    const isPaste = event instanceof InputEvent && event.inputType === "insertFromPaste";
    if (isPaste && !paste.value.includes("#quiz")) askIfNew(maker, language);
    maker.draft.text = paste.value;
    clearTimeout(timer);
    timer = setTimeout(() => maker.read(), isPaste ? 0 : PAUSE_MS);
  });
  for (const name of /** @type {const} */ (["column", "clues"])) {
    byId(name).addEventListener("change", () => {
      maker.draft.clues = ""; // They may be the column that has just been chosen for the words.
      maker.draft[name] = byId(name, HTMLSelectElement).value;
      maker.read();
    });
  }
  byId("choose-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) askIfNew(maker, language);
    if (file) await openFile(maker, file);
    picker.value = "";
  });
  byId("clear").addEventListener("click", () => {
    if (maker.rows.length && !confirm(tr("Clear these words and start a new quiz?"))) return;
    maker.draft = emptyDraft(language);
    maker.read();
    paste.focus();
  });
  // The game passes on the quiz that it had open. Its words are shown only when asked for.
  set(byId("edit-open"), "hidden", !codeInAddress());
  byId("edit-open").addEventListener("click", () => maker.open(location.hash));
}

/**
 * Words that are brought to a quiz from a link may be more of its own, or next week's.
 * @param {Maker} maker
 * @param {string} language
 */
function askIfNew(maker, language) {
  const question = tr("Start a new quiz with these words? Cancel adds them to this one.");
  if (maker.draft.isFromLink && confirm(question)) maker.draft = emptyDraft(language);
  maker.draft.isFromLink = false;
}

/**
 * @param {Maker} maker
 * @param {File} file
 */
async function openFile(maker, file) {
  const reader = new FileReader(); // Unlike `file.text()`, it follows a byte order mark.
  reader.readAsText(file.slice(0, 4 * (MOST_CHARACTERS + 1)));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  const text = String(reader.result ?? "\0");
  if (text.includes("\0") || text.includes("\ufffd") || /^({\\rtf|%PDF)/.test(text)) {
    maker.say(
      tr("That file is not plain UTF-8 text. Open it, copy its words and paste them here."),
    );
    return;
  }
  Object.assign(maker.draft, { text, file: file.name, column: "", clues: "" });
  maker.read();
  if (!text.trim()) maker.say(tr("That file is empty."));
}

/** @param {Maker} maker */
function listenToTables(maker) {
  const words = byId("words", HTMLTableElement);
  /** @param {Element} element */
  const placeOf = (element) => element.closest("tr")?.sectionRowIndex ?? 0;
  /** @param {string} word */
  const add = (word) => {
    maker.draft.added.push([word, ""]);
    maker.draw();
    words.rows[words.rows.length - 1].querySelector("input")?.focus();
  };
  words.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    changeRow(maker.draft, maker.rows[placeOf(target)].key, { [target.name]: target.value });
    maker.draw();
  });
  words.addEventListener("click", ({ target, detail }) => {
    if (!(target instanceof HTMLButtonElement) || detail > 1) return; // The next row has moved up.
    changeRow(maker.draft, maker.rows[placeOf(target)].key, { isRemoved: true });
    maker.draw();
    if (!target.isConnected) byId(maker.rows.length ? "add" : "paste").focus();
  });
  byId("add").addEventListener("click", () => add(""));
  byId("left-out").addEventListener("click", ({ target }) => {
    const text = target instanceof HTMLElement && target.dataset.text;
    if (!text) return;
    maker.draft.taken.push(text);
    add(text);
  });
}

/** @param {Maker} maker */
function listenToForm(maker) {
  byId("form").addEventListener("input", ({ target }) => {
    const { form } = maker.draft;
    if (target === byId("title")) form.title = byId("title", HTMLInputElement).value;
    form.language = byId("language", HTMLSelectElement).value;
    const boxes = [...byId("options").querySelectorAll("input")];
    form.options = boxes.filter((box) => box.checked).map((box) => box.value);
    maker.draw();
  });
}
