// The game page: forwards keys to Python, and draws the state that comes back.

import { askCoach } from "../coach/client.js";
import { Helper } from "../coach/helper.js";
import {
  address,
  bookmark,
  byId,
  codeInAddress,
  copy,
  keepBookmark,
  make,
  offerToCopy,
  set,
  write,
} from "../dom.js";
import { addressOf } from "../files.js";
import { listenToKeyboard, TouchKeys } from "../keys.js";
import { Host, keepOffline, Missing, messageOf, ready } from "../runtime.js";
import { catalogueOf, N_, speak, tr } from "../sentences.js";
import { chosenLanguage, onChange, onNewDay, onRetry, takeInOldData } from "../storage.js";
import { guardTaps } from "../taps.js";
import { transfers } from "../transfer.js";
import { animate, drawBoard } from "./board.js";
import { dialogs, showPanel } from "./dialogs.js";
import { PANELS } from "./panels.js";
import { drawResult } from "./result.js";

/**
 * @typedef {object} State see `Page._state` in wordglass/core/pages/game.py
 * @property {string} title
 * @property {import("../keys.js").Tile[][]} board
 * @property {import("../keys.js").Tile[][]} keyboard
 * @property {number} turn
 * @property {string} message
 * @property {string} hint_step the one on show, or ""
 * @property {import("../coach/review.js").Review | null} review
 * @property {string} tone
 * @property {string} verdict
 * @property {string} answer once the game is over
 * @property {boolean} has_meanings
 * @property {string} welcome
 * @property {string} invitation to another language
 * @property {string} language
 * @property {boolean} has_quiz
 * @property {string} kind
 * @property {boolean} is_today
 * @property {object} practice a request
 * @property {string} offer
 * @property {string} panel
 * @property {any} content the panel's data
 * @property {boolean} is_from_menu
 * @property {Record<string, string>} settings
 * @property {string} bookmark
 * @property {string} code
 * @property {string[]} wanted the packs to keep for use offline
 * @property {string} [spoken] the row that was just scored
 * @property {string} [copy] a text for the clipboard
 * @property {object} [ask] a request for the coach
 */

const REVEAL_MS = 800;
/** @type {Record<string, string>} */
const NEXT_HINT = {
  count: N_("A letter?"),
  letter: N_("A position?"),
  place: N_("The words?"),
  words: N_("Best guess?"),
};

export class Game {
  /** @type {State} */
  state = /** @type {any} */ (null);
  revealing = 0;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.board = byId("board");
    this.helper = new Helper(host);
    this.keys = new TouchKeys(byId("keyboard"), (key) => this.press(key));
  }

  /**
   * Give the interface a command: see wordglass/core/ui/commands.py.
   * @param {unknown[]} command
   */
  run(...command) {
    return this.call("run", ...command);
  }

  /**
   * Call a method of the host, and draw the state that it returns.
   * @param {string} method
   * @param {unknown[]} given
   */
  async call(method, ...given) {
    try {
      this.draw(await this.host.askWithWords(method, ...given));
    } catch (error) {
      this.say(messageOf(error), "refusal"); // Some words could not be fetched.
    }
  }

  /** Open the challenge in the address, or else what this tab had open before a reload. */
  async openAddress() {
    try {
      this.draw(await this.host.askWithWords("start", codeInAddress(), bookmark(), address()));
    } catch (error) {
      this.draw(await this.host.askWithWords("start", "", "", address()));
      this.say(messageOf(error), "refusal");
    }
  }

  /** @param {import("../keys.js").Key} key */
  press(key) {
    /** @type {State} */
    let state;
    try {
      state = this.host.ask("key", ...key);
    } catch (error) {
      if (!(error instanceof Missing)) throw error;
      this.call("key", ...key); // It opens a game in other words.
      return;
    }
    const isRefused = key[0] === "enter" && state.tone === "refusal";
    if (isRefused) write(byId("announcer"), ""); // Say it again.
    this.draw(state);
    if (state.spoken) {
      animate(this.board, state.answer ? state.turn : state.turn - 1, "reveal");
      clearTimeout(this.revealing);
      this.revealing = setTimeout(() => this.host.ask("receive", { event: "revealed" }), REVEAL_MS);
    } else if (isRefused) animate(this.board, state.turn, "shake");
    else animate(this.board);
  }

  /** @param {State} state */
  draw(state) {
    const before = this.state;
    this.state = state;
    if (state.language !== before?.language) speak(state.language, this.host.ask("catalogue"));
    if (state.bookmark !== before?.bookmark) animate(this.board);
    set(document.documentElement, "data-theme", state.settings.theme);
    set(document.documentElement, "data-motion", state.settings.motion);
    if (state.title !== before?.title) {
      const parts = state.title.split(/(?<=·) /).flatMap((it) => [" ", make("span", {}, it)]);
      byId("title").replaceChildren(...parts.slice(1)); // A date is never broken over two lines.
    }
    drawBoard(this.board, state.board);
    this.keys.draw(state.keyboard);
    write(byId("welcome-text"), state.welcome);
    set(byId("welcome"), "hidden", !state.welcome);
    write(byId("invitation"), state.invitation);
    set(byId("invitation"), "hidden", !state.invitation);
    set(byId("begin-quiz"), "hidden", !state.has_quiz || state.kind === "quiz");
    set(byId("to-quiz"), "hidden", !state.has_quiz);
    set(byId("to-quiz"), "aria-current", state.kind === "quiz" && "true");
    set(byId("share"), "hidden", state.kind === "quiz");
    byId("again").classList.toggle("primary", state.kind === "quiz");
    set(byId("daily"), "aria-current", state.is_today && "true");
    set(byId("practice"), "aria-current", state.kind === "practice" && "true");
    for (const id of ["waiting", "again"]) write(byId(id), state.offer);
    set(byId("waiting"), "hidden", !state.offer);
    write(byId("hint"), tr(NEXT_HINT[state.hint_step] ?? N_("Hint")));
    set(byId("open-review"), "hidden", !state.board[0][0][0]);
    set(byId("playing"), "hidden", !!state.answer);
    set(byId("result"), "hidden", !state.answer);
    if (state.answer && !state.panel) drawResult(this);
    PANELS[state.panel]?.(this, state.content, state.panel !== before?.panel);
    showPanel(state, state.panel !== before?.panel);
    this.say(state.message, state.tone, state.spoken);
    if (state.turn !== before?.turn && state.board.length > 8) {
      this.board.children[state.turn].scrollIntoView({ block: "nearest" });
    }
    keepBookmark(state.bookmark, state.code);
    if (`${state.wanted}` !== `${before?.wanted}`) {
      keepOffline(state.wanted.map((it) => addressOf(`packs/${it}`)));
    }
    if (state.copy) this.#copy(state.copy);
    if (state.ask) this.#ask(state.ask);
  }

  /**
   * Show a message in the open panel, or else under the board, in place of any verdict.
   * @param {string} message
   * @param {string} tone
   */
  say(message, tone, spoken = "") {
    const { panel, verdict } = this.state;
    const line = (!panel && message) || verdict;
    write(byId("panel-note"), panel && message);
    set(byId("panel-note"), "data-tone", tone);
    write(byId("message"), line);
    set(byId("message"), "data-tone", line === verdict ? "verdict" : tone);
    const isEnough = spoken && tone === "plain" && !verdict;
    write(byId("announcer"), isEnough ? spoken : `${spoken} ${line}`.trim());
  }

  /** @param {object} request */
  async #ask(request) {
    const reply = await askCoach(request);
    this.call("answered", request, reply ?? { error: "another request took its place" });
  }

  /** @param {string} text */
  async #copy(text) {
    if (await copy(text)) this.say(tr("Copied to the clipboard."), "plain");
    else if (!this.state.panel) offerToCopy(text); // A panel has its text on show.
  }
}

export async function start() {
  const language = chosenLanguage() || "en"; // In case the game is slow to start, or fails to.
  catalogueOf(language).then(
    (text) => "ready" in document.body.dataset || speak(language, text),
    () => {},
  );
  await takeInOldData("game.romfs", byId("loading"));
  const game = new Game(await Host.start("game.romfs", "game", "Page"));
  await game.openAddress();
  listenToKeyboard((key) => game.press(key));
  guardTaps();
  dialogs(game);
  byId("practice").addEventListener("click", () => game.run("open", game.state.practice));
  byId("close-welcome").addEventListener("click", () => game.call("close_welcome"));
  byId("blank").addEventListener("click", () => game.press(["text", "_"]));
  transfers(
    () => new Host(game.host.python, "transfer", "Transfer"),
    () => game.run(...(game.state.panel === "stats" ? ["show", "stats"] : ["refresh"])),
    () => game.host.ask("unsaved"),
  );
  onRetry(() => game.host.ask("save_again") && game.run("refresh"));
  addEventListener("hashchange", () => game.openAddress());
  onChange(() => game.run("refresh"));
  onNewDay(() => game.run("refresh"));
  ready();
}
