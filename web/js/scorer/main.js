// Starts the page "Write your own", and keeps its editor, its draft and its address in step.

import { byId, copy, make, offerToCopy, set, write } from "../dom.js";
import { ready } from "../offline.js";
import { Bench, TOO_LONG } from "./bench.js";
import { Code, editable } from "./code.js";
import { MOST_CHARACTERS } from "./links.js";
import {
  addressOfDraft,
  draftOf,
  keepDraft,
  linkTo,
  onOtherTab,
  STARTERS,
  sheetInAddress,
} from "./sheets.js";

const PAUSE_MS = 500; // Safari limits how often the address may change.
const COPIED_MS = 1500;
const UNSAVED = "This browser is not saving your code. Use “Copy link” to keep it.";

let sheet = draftOf(STARTERS[0]);
let timer = 0;
const choice = byId("sheet", HTMLSelectElement);
const editor = new Code(
  byId("editor"),
  "Your Python",
  editable(changed, () => bench.check()),
);
const bench = new Bench(editor);

export async function start() {
  choice.append(...STARTERS.map(({ name, title }) => make("option", { value: name }, title)));
  choice.addEventListener("change", () => {
    const starter = STARTERS.find(({ name }) => name === choice.value) ?? sheet.starter;
    history.pushState(null, "", addressOfDraft(starter));
    open(draftOf(starter));
  });
  byId("check").addEventListener("click", ({ detail }) => {
    if (detail < 2) return bench.isBusy ? bench.stop() : bench.check(); // A double click is one.
  });
  byId("pair").addEventListener("submit", (event) => {
    event.preventDefault();
    bench.step();
  });
  byId("again").addEventListener("click", () => {
    const { source } = sheet.starter;
    if (editor.text === source || confirm("Replace this code with the code that it began as?")) {
      editor.replace(source);
    }
  });
  byId("copy").addEventListener("click", copyLink);
  onOtherTab((name) => {
    if (sheet.isLink || name !== sheet.starter.name) return;
    sheet = draftOf(sheet.starter);
    editor.replace(sheet.source);
  });
  addEventListener("hashchange", followAddress);
  await followAddress();
  ready();
}

async function followAddress() {
  const address = location.href;
  try {
    const named = await sheetInAddress();
    if (address === location.href) open(named);
  } catch (error) {
    open(draftOf(STARTERS[0]));
    write(byId("trouble"), `${/** @type {Error} */ (error).message} This is your own draft.`);
  }
}

/** @param {import("./sheets.js").Sheet} opened */
function open(opened) {
  clearTimeout(timer);
  sheet = opened;
  editor.open(sheet.source);
  bench.begin(sheet.words);
  set(byId("linked"), "hidden", !sheet.isLink);
  choice.value = sheet.isLink ? "link" : sheet.starter.name;
  for (const id of ["from-link", "again"])
    set(byId(id), "hidden", sheet.isLink === (id === "again"));
  write(byId("trouble"), "");
}

/** @param {string} source */
function changed(source) {
  set(byId("stale"), "hidden", !byId("verdict").querySelector("h3"));
  if (source === sheet.source) return; // It has come from another tab.
  sheet.source = source;
  const isTooLong = source.length > MOST_CHARACTERS;
  const isKept = sheet.isLink || keepDraft(sheet);
  write(byId("trouble"), isTooLong ? TOO_LONG : isKept ? "" : UNSAVED);
  clearTimeout(timer);
  if (sheet.isLink && !isTooLong) timer = setTimeout(keepInAddress, PAUSE_MS, sheet);
}

/** @param {import("./sheets.js").Sheet} edited */
async function keepInAddress(edited) {
  const link = await linkTo(edited);
  if (edited === sheet) history.replaceState(null, "", link);
}

async function copyLink() {
  if (sheet.source.length > MOST_CHARACTERS) return write(byId("trouble"), TOO_LONG);
  const link = await linkTo({ ...sheet, words: bench.words });
  if (!(await copy(link))) return offerToCopy(link);
  write(byId("copy"), "Copied");
  setTimeout(() => write(byId("copy"), "Copy link"), COPIED_MS);
}
