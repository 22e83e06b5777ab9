// The PTY server's page: a terminal, joined to the game's own process by a WebSocket.

import { FitAddon } from "../../vendor/addon-fit.js";
import { byId, codeInAddress, copy, make, write } from "../dom.js";
import { asBytes, listenToKeyboard, TouchKeys } from "../keys.js";
import { onChange, today } from "../storage.js";
import { openTerminal } from "../terminal.js";
import { Kept } from "./kept.js";
import { Link } from "./link.js";

const MAX_PASTE = 1024;
const COMMANDS = [
  ["?", "Help", "?"],
  ["Tab", "Tab: settings", "\t"],
  ["←", "Left", "\x1b[D"],
  ["↑", "Up", "\x1b[A"],
  ["↓", "Down", "\x1b[B"],
  ["→", "Right", "\x1b[C"],
  ["/", "Hint", "/"],
  ["!", "Give up", "!"],
  ["Esc", "Esc: back", "\x1b"],
];

const terminal = await openTerminal(byId("terminal"), 16);
const fitter = new FitAddon();
terminal.loadAddon(fitter);
const keys = new TouchKeys(byId("keyboard"), (key) => type(asBytes(key)));
let warning = "";
let share = "";
let outdated = false; // Another tab has saved something that our process has not heard of.

const kept = new Kept((trouble) => {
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
    resume: history.state ?? "",
    ...kept.history(),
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
  record: ({ name, record, replaces }) => kept.keep(name, JSON.stringify(record), replaces),
  setting: ({ name, value }) => kept.keep(name, value),
  copy: () => copyResult(),
  state: (state) => {
    share = state.share ?? "";
    byId("copy", HTMLButtonElement).disabled = !share;
    write(byId("share-text"), "");
    /** @type {string[]} */
    const rows = state.keyboard;
    keys.draw(rows.map((row) => [...row.toUpperCase()].map((letter) => [letter, "untried"])));
    const address = state.resume.startsWith("challenge")
      ? location.href
      : location.pathname + location.search;
    history.replaceState(state.resume, "", address);
    document.body.dataset.ready = "";
    showStatus("");
  },
  error: ({ record }) => {
    // The server names the game that it could not read; without a number, it was the balance.
    if (record !== undefined && kept.setAside(kept.sent[record] ?? "balance")) link.connect();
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
  showStatus(copied ? "Copied to the clipboard." : "Select and copy the text below.");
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

function catchUp() {
  if (!outdated || document.hidden || link.resting) return;
  outdated = false;
  link.connect();
}

for (const [face, label, data] of COMMANDS) {
  const button = make("button", { class: "key", type: "button", "aria-label": label }, face);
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
document.addEventListener("visibilitychange", catchUp);
onChange(() => {
  outdated = true;
  catchUp();
});
fit();
terminal.focus();
link.connect();
