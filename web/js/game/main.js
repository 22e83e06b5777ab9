// The game page: forwards keys to Python, and draws the state that comes back.

import { bookmark, byId, codeInAddress, copy, keepBookmark, set, write } from "../dom.js";
import { listenToKeyboard, TouchKeys } from "../keys.js";
import { Host, messageOf, ready } from "../runtime.js";
import { tr } from "../sentences.js";
import { onChange, onNewDay } from "../storage.js";
import { animate, drawBoard } from "./board.js";
import { dialogs } from "./dialogs.js";
import { headline } from "./stats.js";

/**
 * @typedef {object} State see `Page._state` in wordglass/core/pages/game.py
 * @property {string} title
 * @property {import("../keys.js").Tile[][]} board
 * @property {import("../keys.js").Tile[][]} keyboard
 * @property {number} turn
 * @property {string} message
 * @property {string} tone
 * @property {boolean} finished
 * @property {string} kind
 * @property {string} bookmark
 * @property {boolean} is_today
 * @property {Request} practice
 * @property {string} offer
 * @property {string} panel
 * @property {string} mode_note
 * @property {Record<string, string>} settings
 * @property {string} [spoken] the row that was just scored
 */

/** @typedef {{kind?: string, date?: string, code?: string, length?: number}} Request */

const REVEAL_MS = 800;

export class Game {
  /** @type {State} */
  state = /** @type {any} */ (null);
  revealing = 0;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.board = byId("board");
    this.keys = new TouchKeys(byId("keyboard"), (key) => this.press(key));
  }

  get length() {
    return this.state.board[0].length;
  }

  /**
   * Give the interface a command: see wordglass/core/ui/commands.py.
   * @param {unknown[]} command
   */
  run(...command) {
    this.draw(this.host.ask("run", ...command));
  }

  /**
   * Open a game, or throw Refused.
   * @param {Request} request
   */
  async open(request) {
    const state = await this.host.askWithWords("run", "open", request);
    if (request.code) history.replaceState(null, "", `#${request.code.replace(/\s/g, "")}`);
    this.draw(state);
  }

  /** Open the challenge in the address, or else what this tab had open before a reload. */
  async openAddress() {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    try {
      this.draw(await this.host.askWithWords("start", codeInAddress(), bookmark()));
    } catch (error) {
      this.draw(this.host.ask("start", "", "")); // Its words could not be fetched.
      this.say(messageOf(error), "refusal");
    }
  }

  /** @param {import("../keys.js").Key} key */
  press(key) {
    /** @type {State} */
    const state = this.host.ask("key", ...key);
    const isRefused = key[0] === "enter" && state.tone === "refusal";
    if (isRefused) write(byId("announcer"), ""); // Say it again.
    this.draw(state);
    if (state.spoken) {
      animate(this.board, state.finished ? state.turn : state.turn - 1, "reveal");
      clearTimeout(this.revealing);
      this.revealing = setTimeout(() => this.host.ask("receive", { event: "revealed" }), REVEAL_MS);
    } else if (isRefused) animate(this.board, state.turn, "shake");
    else animate(this.board);
  }

  /** @param {State} state */
  draw(state) {
    const before = this.state;
    this.state = state;
    if (state.bookmark !== before?.bookmark) animate(this.board);
    set(document.documentElement, "data-theme", state.settings.theme);
    set(document.documentElement, "data-motion", state.settings.motion);
    write(byId("title"), state.title);
    drawBoard(this.board, state.board);
    this.keys.draw(state.keyboard);
    this.say(state.message, state.tone, state.spoken);
    set(byId("daily"), "aria-current", state.is_today && "true");
    set(byId("practice"), "aria-current", state.kind === "practice" && "true");
    for (const id of ["waiting", "again"]) write(byId(id), state.offer);
    set(byId("waiting"), "hidden", !state.offer);
    byId("playing").hidden = state.finished;
    byId("result").hidden = !state.finished;
    if (state.finished) this.#drawResult();
    if (state.panel) this.#drawPanel();
    if (state.turn !== before?.turn && state.board.length > 8) {
      this.board.children[state.turn].scrollIntoView({ block: "nearest" });
    }
    keepBookmark(state.bookmark);
  }

  /**
   * @param {string} message
   * @param {string} tone
   */
  say(message, tone, spoken = "") {
    write(byId("message"), message);
    set(byId("message"), "data-tone", tone);
    write(byId("announcer"), spoken && tone === "plain" ? spoken : `${spoken} ${message}`.trim());
  }

  async share() {
    const text = this.host.ask("share");
    const copied = await copy(text);
    write(byId("share-text"), copied ? "" : text);
    this.say(tr(copied ? "Copied to the clipboard." : "Select and copy the text below."), "plain");
  }

  #drawPanel() {
    const { panel, settings, mode_note } = this.state;
    for (const select of byId("choices").querySelectorAll("select")) {
      select.value = settings[select.name];
    }
    write(byId("mode-note"), mode_note);
    const dialog = byId(panel, HTMLDialogElement);
    if (!dialog.open) dialog.showModal();
  }

  #drawResult() {
    write(byId("share-text"), "");
    // A long history takes a moment to count, and the board should not wait for it.
    setTimeout(() => {
      if (!this.state.finished) return;
      /** @type {{figures: import("./stats.js").Figures | null, left: number[], command: string}} */
      const { figures, left, command } = this.host.ask("aftermath");
      const counts = left.map((count) => (count ? `${count}` : tr("solved"))).join(" → ");
      write(byId("left"), left[0] ? tr("Words left after each row: {counts}", { counts }) : "");
      write(byId("review"), command);
      byId("review").hidden = !counts;
      byId("result-stats").replaceChildren(...(figures ? [headline(figures)] : []));
    }, 30);
  }
}

export async function start() {
  const game = new Game(await Host.start("game.romfs", "game", "Page"));
  await game.openAddress();
  listenToKeyboard((key) => game.press(key));
  /** @param {Request} request */
  const open = (request) => game.open(request).catch((it) => game.say(messageOf(it), "refusal"));
  byId("daily").addEventListener("click", () => open({ kind: "daily" }));
  byId("practice").addEventListener("click", () => open(game.state.practice));
  for (const button of [byId("waiting"), byId("again")]) {
    button.addEventListener("click", () => {
      button.blur(); // Enter is for the new game's rows.
      game.run("next");
    });
  }
  byId("share").addEventListener("click", () => game.share());
  byId("review").addEventListener("click", async () => {
    const copied = await copy(byId("review").textContent);
    const done = "Copied. Run it in a terminal for the coach's review.";
    game.say(tr(copied ? done : "Select the command to copy it."), "plain");
  });
  addEventListener("hashchange", () => game.openAddress());
  onChange(() => game.run("refresh"));
  onNewDay(() => game.run("refresh"));
  ready();
  dialogs(game);
}
