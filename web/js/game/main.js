// The game page: forwards keys to Python, and draws the state that comes back.

import { byId, codeInAddress, copy, set, write } from "../dom.js";
import { listenToKeyboard, TouchKeys } from "../keys.js";
import { Host, messageOf, ready } from "../runtime.js";
import { onChange, today, warmUp } from "../storage.js";
import { animate, drawBoard } from "./board.js";
import { dialogs } from "./dialogs.js";
import { headline } from "./stats.js";

/**
 * @typedef {object} State see `Page.state` in wordglass/hosts/browser/page.py
 * @property {string[]} title
 * @property {import("../keys.js").Tile[][]} board
 * @property {import("../keys.js").Tile[][]} keyboard
 * @property {number} turn
 * @property {string} message
 * @property {string} tone
 * @property {boolean} finished
 * @property {number | null} outcome
 * @property {string} kind
 * @property {string} bookmark
 * @property {string | null} date
 * @property {Record<string, string>} settings
 * @property {string} [spoken] the row that was just scored
 * @property {string} [dialog] the dialog that a key asked for
 */

const DOUBLE_ENTER_MS = 800;

export class Game {
  /** @type {State} */
  state = /** @type {any} */ (null);
  finishedAt = 0;
  /** @type {(name: string) => void} */
  openDialog = () => {};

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
   * Open a game, or throw Refused.
   * @param {string} what
   * @param {number} length
   */
  async open(what, length, detail = "", bookmark = "") {
    const state = await this.host.askWithWords("open", what, length, detail, bookmark);
    if (what === "challenge") history.replaceState(null, "", `#${detail.replace(/\s/g, "")}`);
    animate(this.board);
    this.draw(state);
  }

  /** Open the challenge in the address, or else what this tab had open before a reload. */
  async openAddress() {
    const code = codeInAddress();
    const [bookmark, length] = history.state ?? ["", 0];
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    try {
      await this.open(code ? "challenge" : "current", length, code, bookmark);
    } catch (error) {
      // With a wrong clock there may be no daily to fall back on.
      await this.open("current", 0).catch(() => this.open("practice", 0));
      this.say(messageOf(error), "refusal");
    }
  }

  /** @param {import("../keys.js").Key} key */
  press(key) {
    if (this.state.finished && performance.now() - this.finishedAt < DOUBLE_ENTER_MS) {
      if (key[0] === "enter") return animate(this.board);
    }
    const { turn } = this.state;
    /** @type {State} */
    const state = this.host.ask("key", ...key);
    if (key[0] === "enter" && state.tone === "refusal") write(byId("announcer"), ""); // Say it again.
    this.draw(state);
    if (state.spoken) animate(this.board, state.finished ? state.turn : state.turn - 1, "reveal");
    else if (state.tone === "refusal" && key[0] === "enter") animate(this.board, turn, "shake");
    else animate(this.board);
    if (state.dialog) this.openDialog(state.dialog);
  }

  /** @param {State} state */
  draw(state) {
    const before = this.state;
    this.state = state;
    set(document.documentElement, "data-theme", state.settings.theme);
    set(document.documentElement, "data-motion", state.settings.motion);
    write(byId("title"), state.title.filter((part) => part !== today()).join(" · "));
    drawBoard(this.board, state.board);
    this.keys.draw(state.keyboard);
    this.say(state.message, state.tone, state.spoken);
    byId("playing").hidden = state.finished;
    byId("result").hidden = !state.finished;
    if (state.finished) this.#drawResult(!before?.finished);
    if (state.turn !== before?.turn && state.board.length > 8) {
      this.board.children[state.turn].scrollIntoView({ block: "nearest" });
    }
    this.#remember();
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
    this.say(copied ? "Copied to the clipboard." : "Select and copy the text below.", "plain");
  }

  /** @param {boolean} justNow */
  #drawResult(justNow) {
    if (justNow) this.finishedAt = performance.now();
    write(byId("share-text"), "");
    // A long history takes a moment to count, and the board should not wait for it.
    setTimeout(() => {
      if (!this.state.finished) return;
      this.#drawAftermath();
      try {
        /** @type {import("./stats.js").Figures[]} */
        const kinds = this.host.ask("stats");
        const ours = kinds.filter(({ name }) => name.toLowerCase() === this.state.kind);
        byId("result-stats").replaceChildren(...ours.map(headline));
      } catch (error) {
        write(byId("result-stats"), `There are no stats: ${messageOf(error)}.`);
      }
    }, 30);
  }

  #drawAftermath() {
    /** @type {{left: number[], command: string}} */
    const { left, command } = this.host.ask("aftermath");
    const counts = left.map((count) => (count ? `${count}` : "solved")).join(" → ");
    write(byId("left"), counts && `Words left after each row: ${counts}`);
    write(byId("review"), command);
    byId("review").hidden = !counts;
  }

  /** Note in the tab's history what is open, and show which kind of game it is. */
  #remember() {
    const { kind, date, bookmark } = this.state;
    set(byId("daily"), "aria-current", date === today() && "true");
    set(byId("practice"), "aria-current", kind === "practice" && "true");
    const place = [bookmark, this.length];
    if (`${place}` === `${history.state}`) return;
    const note = () => {
      if (this.state.bookmark !== bookmark) return;
      const address = kind === "challenge" ? location.href : location.pathname + location.search;
      history.replaceState(place, "", address);
    };
    // The first call is slow, and the first board need not wait for it.
    if ("ready" in document.body.dataset) note();
    else setTimeout(note);
  }
}

export async function start() {
  const starting = Host.start("game.romfs", "game", "Page");
  warmUp();
  const game = new Game(await starting);
  await game.openAddress();
  listenToKeyboard((key) => game.press(key));
  for (const kind of ["daily", "practice"]) {
    byId(kind).addEventListener("click", () => {
      game.open(kind, game.length).catch((error) => game.say(messageOf(error), "refusal"));
    });
  }
  byId("again").addEventListener("click", () => game.draw(game.host.ask("key", "enter", "")));
  byId("share").addEventListener("click", () => game.share());
  byId("review").addEventListener("click", async () => {
    const copied = await copy(byId("review").textContent);
    game.say(
      copied
        ? "Copied. Run it in a terminal for the coach's review."
        : "Select the command to copy it.",
      "plain",
    );
  });
  addEventListener("hashchange", () => game.openAddress());
  onChange(() => game.draw(game.host.ask("catch_up")));
  ready();
  game.openDialog = dialogs(game);
}
