// The PTY server's page: a terminal, joined to the game's own process by a WebSocket.

import { FitAddon } from "../../vendor/addon-fit.js";
import { bookmark, byId, codeInAddress, copy, keepBookmark, make, write } from "../dom.js";
import { asBytes, listenToKeyboard, TouchKeys } from "../keys.js";
import { tr } from "../sentences.js";
import { onChange, onNewDay, today } from "../storage.js";
import { openTerminal } from "../terminal.js";
import { Link } from "./link.js";
import { SavedTexts } from "./saved.js";

const MAX_PASTE = 1024;
const MAX_CHANGE = 8000; // of what another tab has stored; after more, we begin again
const COMMANDS = [
  ["?", "Help", "?"],
  ["Tab", "Tab: settings", "\t"],
  ["←", "Left", "\x1b[D"],
  ["↑", "Up", "\x1b[A"],
  ["↓", "Down", "\x1b[B"],
  ["→", "Right", "\x1b[C"],
  ["/", "Hint", "/"],
  ["!", "Give up", "!"],
  [">", "The waiting puzzle", ">"],
  ["Esc", "Esc: back", "\x1b"],
];

const terminal = await openTerminal(byId("terminal"), 16);
const fitter = new FitAddon();
terminal.loadAddon(fitter);
const keys = new TouchKeys(byId("keyboard"), (key) => type(asBytes(key)));
let warning = "";
let share = "";
let hasBoard = false;

const saved = new SavedTexts((trouble) => {
  warning = trouble;
  showStatus("");
});

const link = new Link({
  hello: () => ({
    cols: terminal.cols,
    rows: terminal.rows,
    date: today(),
    minutes_east: -new Date().getTimezoneOffset(),
    code: codeInAddress(),
    resume: bookmark(),
    reconnect: hasBoard,
    storage: saved.all(),
  }),
  output: (bytes) => terminal.write(bytes),
  message: (message) => HANDLERS[message.type]?.(message),
  status: (status, resting) => {
    delete document.body.dataset.ready;
    showStatus(status, resting);
  },
});

/** @type {Record<string, (message: any) => void>} */
const HANDLERS = {
  record: ({ name, record, replaces }) => saved.keep(name, JSON.stringify(record), replaces),
  setting: ({ name, value }) => saved.keep(name, value, []),
  damaged: ({ name, value, replaces }) => saved.keep(name, value, replaces),
  copy: () => copyResult(),
  state: (state) => {
    hasBoard = true;
    share = state.share ?? "";
    byId("copy", HTMLButtonElement).disabled = !share;
    write(byId("share-text"), "");
    /** @type {string[]} */
    const rows = state.keyboard;
    keys.draw(rows.map((row) => [...row.toUpperCase()].map((letter) => [letter, "untried"])));
    keepBookmark(state.resume, state.resume.startsWith("challenge") ? codeInAddress() : "");
    document.body.dataset.ready = "";
    showStatus("");
  },
};

/** @param {string} status */
function showStatus(status, resting = false) {
  write(byId("status"), status || warning);
  byId("retry").hidden = !resting;
}

/** @param {string} data */
function type(data) {
  if (link.resting) return link.connect();
  // The game keeps one row of a paste. Its end marker must still arrive.
  const capped = data.length > MAX_PASTE ? data.slice(0, MAX_PASTE) + data.slice(-6) : data;
  link.send(new TextEncoder().encode(capped));
}

async function copyResult() {
  const copied = await copy(share);
  write(byId("share-text"), copied ? "" : share);
  showStatus(tr(copied ? "Copied to the clipboard." : "Select and copy the text below."));
}

/** Use the largest type that leaves room for the wide layout, or on a phone the narrow one. */
function fit() {
  const { clientWidth: width, clientHeight: height } = byId("terminal");
  const [columns, lines] = width >= 700 && height >= 440 ? [82, 25] : [33, 13];
  const size = Math.min(width / columns / 0.61, height / lines / 1.3);
  // A monospace cell is 0.6 em wide, so multiples of 5 px leave no seams between blocks.
  const step = size >= 15 ? 5 : 1;
  terminal.options.fontSize = Math.max(10, Math.min(25, Math.floor(size / step) * step));
  fitter.fit();
}

for (const [face, label, data] of COMMANDS) {
  const button = make("button", { class: "key", type: "button", "aria-label": tr(label) }, face);
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => type(data));
  byId("commands").append(button);
}
byId("copy").addEventListener("click", () => copyResult().then(() => terminal.focus()));
byId("retry").addEventListener("click", () => link.connect());
terminal.onData((data) => {
  // A focus report is the terminal talking, not the player.
  if (data !== "\x1b[I" && data !== "\x1b[O") type(data);
});
terminal.onResize(({ cols, rows }) => link.send({ type: "resize", cols, rows }));
listenToKeyboard((key) => type(asBytes(key)));
new ResizeObserver(fit).observe(byId("terminal"));
addEventListener("hashchange", () => link.connect());
addEventListener("online", () => link.resting || link.connect());
onNewDay(() => link.connect());
onChange((storage) => {
  if (JSON.stringify(storage).length < MAX_CHANGE) link.send({ type: "stored", storage });
  else if (!link.resting) link.connect();
});
fit();
terminal.focus();
link.connect();
