// The PTY server's page: a terminal, joined to the game's own process by a WebSocket.

import { FitAddon } from "../../vendor/addon-fit.js";
import { isOutdated } from "../deployment.js";
import {
  address,
  bookmark,
  byId,
  codeInAddress,
  isQuizInAddress,
  keepBookmark,
  keepDraft,
  draft as keptDraft,
  set,
  write,
} from "../dom.js";
import { listenToKeyboard } from "../keyboard.js";
import { asBytes } from "../keys.js";
import { askToPersist } from "../persistence.js";
import { catalogueOf, OUTDATED, speak, tr } from "../sentences.js";
import { offerSpeech } from "../speech.js";
import { chosenLanguage, onChange, onNewDay, onRetry, takeInOldData, today } from "../storage.js";
import { guardTaps } from "../taps.js";
import { openTerminal } from "../terminal.js";
import { copyOut } from "./clipboard.js";
import { Link } from "./link.js";
import { showConnection, showNews, showWarning } from "./notices.js";
import { markRims } from "./rims.js";
import { SavedTexts } from "./saved.js";
import { Targets } from "./targets.js";
import { TouchPad } from "./touch.js";
import { offerTransfers } from "./transfers.js";

const MAX_PASTE = 1024;
const MAX_TEXT = 500; // of each text in the hello, which must stay small
const MAX_CODE = 48_001; // one more than a quiz may have, so that the server says it is too long
const MAX_DRAFT = 8000; // characters of JSON, which is more than any screen makes
const MAX_CHANGE = 8000; // of what another tab has stored; after more, we begin again
const ESCAPE = "\x1b[27u"; // A lone ESC would make Alt of a key that arrived with it.

const terminal = await openTerminal(byId("terminal"), 16);
const fitter = new FitAddon();
terminal.loadAddon(fitter);
markRims(byId("terminal"));
const pad = new TouchPad(type, () => link.renew());
const targets = new Targets(terminal, type);
const saved = new SavedTexts(showWarning);
let share = "";
let language = "en";
let redrawKeys = () => {};
let hasBoard = false;
let draft = soundDraft(keptDraft()); // what is on the screen but in no record

const link = new Link({
  hello: () => ({
    cols: terminal.cols,
    rows: terminal.rows,
    date: today(),
    minutes_east: -Math.round(new Date().getTimezoneOffset()), // Old zones have odd seconds.
    seconds_left: Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000),
    address: address().slice(0, MAX_TEXT),
    locales: navigator.languages.join(" ").slice(0, MAX_TEXT),
    own_keys: pad.isShown,
    code: code(),
    resume: bookmark(),
    reconnect: hasBoard,
    draft,
    ...saved.forHello(bookmark().split(" ")[1], code().length),
  }),
  output: (bytes) => terminal.write(bytes),
  message: (message) => HANDLERS[message.type]?.(message),
  changed: showConnection,
  rejected: () => setDraft({}),
});

/** @type {Record<string, (message: any) => void>} */
const HANDLERS = {
  record: ({ name, record, replaces }) => saved.keep(name, JSON.stringify(record), replaces),
  setting: ({ name, value }) => saved.keep(name, value, []),
  damaged: ({ name, value, replaces }) => saved.keep(name, value, replaces),
  lookup: (question) => {
    for (const entries of saved.lookUp(question)) link.send(entries);
  },
  copy: ({ text }) => copyOut(text),
  state: (state) => {
    hasBoard = true;
    setDraft(state.draft);
    targets.spans = state.targets;
    share = state.share ?? "";
    byId("copy", HTMLButtonElement).disabled = !share;
    offerSpeech(state.speech);
    if (share) askToPersist();
    set(document.documentElement, "data-theme", state.theme);
    redrawKeys = () => pad.draw(state.keyboard, state.marks);
    redrawKeys();
    takeUp(state.language);
    keepBookmark(state.resume, state.code);
  },
};

function code() {
  return codeInAddress().slice(0, isQuizInAddress() ? MAX_CODE : MAX_TEXT);
}

/** @param {string} wanted a language; if it cannot be fetched, the page stays as it is */
async function takeUp(wanted) {
  if (wanted === language) return;
  language = wanted;
  const text = await catalogueOf(wanted).catch(() => null);
  if (text === null && (await isOutdated())) showWarning(tr(OUTDATED));
  if (text === null || wanted !== language) return;
  speak(wanted, text);
  pad.label();
  redrawKeys();
}

/**
 * Return a draft that a hello can hold. What is in it is the server's business.
 * @param {object | null} kept
 */
function soundDraft(kept) {
  const text = JSON.stringify(kept);
  return kept && text.startsWith("{") && text.length <= MAX_DRAFT ? kept : {};
}

/** @param {object} latest */
function setDraft(latest) {
  draft = latest;
  keepDraft(draft);
}

/** @param {string} data */
function type(data) {
  showNews("");
  // With no board on show, the key that brings it back may begin a word, but gives no command.
  const isLetter = !share && /^\p{L}$/u.test(data);
  if (!hasBoard || (link.phase === "left" && !isLetter)) {
    if (link.isResting) link.connect();
    return;
  }
  // The game keeps only the start of a long paste. Its end marker must still arrive.
  const capped = data.length > MAX_PASTE ? data.slice(0, MAX_PASTE) + data.slice(-6) : data;
  link.type(capped === "\x1b" ? ESCAPE : capped);
}

/** Give the keys back to the game, unless a dialog has them or some text is being selected. */
function focus() {
  if (!document.querySelector("dialog[open]") && !getSelection()?.toString()) terminal.focus();
}

/** Use the largest type that leaves room for the wide layout, large tiles, whole screens, or any. */
function fit() {
  const { clientWidth: width, clientHeight: height } = byId("terminal");
  /** @type {(columns: number, lines: number) => number} */
  const sizeFor = (columns, lines) => Math.min(width / columns / 0.61, height / lines / 1.23);
  const roomySizes = [sizeFor(82, 26), sizeFor(33, 22), sizeFor(37, 16)];
  const size = roomySizes.find((pixels) => pixels >= 40 / 3) ?? sizeFor(33, 13.5);
  // A monospace cell is 0.6 em wide, and only a whole number of pixels leaves no seams in a tile.
  const step = size >= 15 ? 5 : 5 / 3;
  terminal.options.fontSize = Math.max(10, Math.min(25, Math.floor(size / step) * step));
  fitter.fit();
}

function start() {
  guardTaps();
  offerTransfers(
    () => link.renew(),
    () => saved.unsaved(),
  );
  onRetry(() => saved.saveWaiting());
  byId("copy").addEventListener("click", () => copyOut(share));
  byId("retry").addEventListener("click", () => link.connect());
  addEventListener("click", focus);
  addEventListener("close", () => terminal.focus(), true);
  terminal.onData((data) => {
    // A focus report is the terminal talking, not the player.
    if (data !== "\x1b[I" && data !== "\x1b[O") type(data);
  });
  terminal.onResize(({ cols, rows }) => link.send({ type: "resize", cols, rows }));
  listenToKeyboard((key) => {
    type(asBytes(key));
    terminal.focus();
  });
  new ResizeObserver(fit).observe(byId("terminal"));
  addEventListener("hashchange", () => {
    setDraft({}); // It belongs to the game that is being left, as do any keys.
    link.backlog.clear();
    link.connect();
  });
  addEventListener("online", () => link.renew());
  onNewDay(() => link.connect());
  onChange((storage) => {
    if (JSON.stringify(storage).length < MAX_CHANGE) link.send({ type: "stored", storage });
    else link.renew();
  });
  fit();
  terminal.focus();
  link.connect();
}

takeUp(chosenLanguage() || "en");
// Without the earlier games, a daily would be begun twice and an export would be empty.
takeInOldData("transfer.romfs", byId("status")).then(start, () => {
  write(byId("status"), "");
  showWarning(tr("Your earlier games could not be loaded. Go online and reload the page."));
});
