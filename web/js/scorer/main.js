// Starts the page "Write your own", and keeps its editor and its open sheet in step.

import { byId, make, set, write } from "../dom.js";
import { ready } from "../offline.js";
import { copyLink } from "../permalinks.js";
import { Bench, TOO_LONG } from "./bench.js";
import { Code, editable } from "./code.js";
import { MOST_CHARACTERS } from "./links.js";
import {
  addressOfDraft,
  draftOf,
  keepSource,
  linkTo,
  onOtherTab,
  STARTERS,
  sheetInAddress,
  sourceOf,
} from "./sheets.js";

const UNSAVED = "This browser is not saving your code. Use “Copy link” to keep it.";

let sheet = draftOf(STARTERS[0]);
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
    if (detail < 2) return bench.isBusy ? bench.stop("Stopped.") : bench.check(); // A double click is one.
  });
  byId("pair").addEventListener("submit", (event) => {
    event.preventDefault();
    bench.step();
  });
  byId("again").addEventListener("click", () => {
    const question = "Drop your changes, and go back to the code that this began as?";
    if (editor.text !== sheet.original && confirm(question)) editor.replace(sheet.original);
  });
  byId("copy").addEventListener("click", share);
  onOtherTab((name) => {
    if (name === sheet.name) editor.replace(sourceOf(sheet));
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
  sheet = opened;
  editor.open(sourceOf(sheet));
  bench.begin(sheet.words);
  const isLink = sheet.name !== sheet.starter.name;
  for (const id of ["linked", "from-link"]) set(byId(id), "hidden", !isLink);
  set(byId("link-changed"), "hidden", editor.text === sheet.original);
  choice.value = isLink ? "link" : sheet.name;
  write(byId("trouble"), "");
}

/** @param {string} source */
function changed(source) {
  set(byId("stale"), "hidden", !byId("verdict").querySelector("h3"));
  set(byId("link-changed"), "hidden", source === sheet.original);
  const isKept = source === sourceOf(sheet) || keepSource(sheet, source);
  write(byId("trouble"), source.length > MOST_CHARACTERS ? TOO_LONG : isKept ? "" : UNSAVED);
}

async function share() {
  if (editor.text.length > MOST_CHARACTERS) return write(byId("trouble"), TOO_LONG);
  await copyLink(await linkTo(sheet.starter, editor.text, bench.words));
}
