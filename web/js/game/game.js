// Forwards keys and commands to Python, and draws the state that comes back.

import { askCoach } from "../coach/client.js";
import {
  byId,
  codeInAddress,
  copy,
  isQuizInAddress,
  keepBookmark,
  keepDraft,
  offerToCopy,
  set,
  write,
} from "../dom.js";
import { addressOf } from "../files.js";
import { TouchKeys } from "../keys.js";
import { keepOffline } from "../offline.js";
import { drawStorageNote } from "../persistence.js";
import { LATER_IMAGE, Missing, messageOf } from "../runtime.js";
import { speak, tr } from "../sentences.js";
import { animate, drawBoard, rowsOf } from "./board.js";
import { drawControls } from "./controls.js";
import { drawResult } from "./result.js";
import { ScreenDialog } from "./screen.js";
import { drawSeveral } from "./several.js";

/** @import { Key } from "../keys.js" */
/** @import { Command, Effect, State } from "./types.d.ts" */

const REVEAL_MS = 800;

export class Game {
  /** @type {State} */
  state = /** @type {any} */ (undefined);
  /** @type {{name: string, keys: Key[]} | null} a file on its way, and what was typed meanwhile */
  fetching = null;
  revealing = 0;

  /** @param {import("../runtime.js").Host} host */
  constructor(host) {
    this.host = host;
    this.board = byId("board");
    this.keys = new TouchKeys(byId("keyboard"), (key) => this.press(key));
    this.screen = new ScreenDialog((...command) => this.run(...command));
  }

  /**
   * Give the app the player's command: see wordglass/core/ui/commands.py.
   * @param {Command} command
   */
  run(...command) {
    this.act("run", ...command);
  }

  /** @param {Key} key */
  press(key) {
    const isBetweenGames = this.state.is_over || this.state.welcome;
    const mustWait = isBetweenGames || this.fetching?.name === LATER_IMAGE;
    if (this.fetching && mustWait && key[0] !== "escape") {
      const isSecondEnter = isBetweenGames && key[0] === "enter" && !this.fetching.keys.length;
      if (!isSecondEnter) this.fetching.keys.push(key);
      return;
    }
    if (key[0] === "enter") write(byId("announcer"), ""); // A refusal is said again.
    const state = this.act("key", ...key);
    if (state?.spoken) {
      animate(this.board, state.is_over ? state.turn : state.turn - 1, "reveal");
      clearTimeout(this.revealing);
      this.revealing = setTimeout(() => this.#revealed(), REVEAL_MS);
    } else if (key[0] === "enter" && state?.tone === "refusal") {
      animate(this.board, state.turn, "shake");
    } else animate(this.board);
  }

  /**
   * Do what the player asks, in place of anything that still waits for its words.
   * Return the new state, or nothing if this must wait in its turn.
   * @param {string} method
   * @param {unknown[]} given
   */
  act(method, ...given) {
    const typed = this.fetching?.keys ?? [];
    this.fetching = null;
    try {
      this.draw(this.host.ask(method, ...given));
      return this.state;
    } catch (error) {
      if (error instanceof Missing) this.#fetch(error, typed, () => this.act(method, ...given));
      else this.say(messageOf(error), "refusal");
    }
  }

  /**
   * Tell the host of something that the player did not do, and draw the state that it returns.
   * @param {string} method
   * @param {unknown[]} given
   */
  async tell(method, ...given) {
    try {
      await this.host.withWords(() => this.draw(this.host.ask(method, ...given)));
    } catch (error) {
      this.say(messageOf(error), "refusal"); // Some words could not be fetched.
    }
  }

  /** @param {State} state */
  draw(state) {
    const before = /** @type {State | undefined} */ (this.state);
    this.state = state;
    if (state.language !== before?.language) speak(state.language, this.host.ask("catalogue"));
    if (state.game !== before?.game) animate(this.board);
    set(document.documentElement, "data-theme", state.settings.theme);
    set(document.documentElement, "data-motion", state.settings.motion);
    this.#drawBoards(!!state.spoken);
    this.keys.draw(state.keyboard);
    drawControls(state, before);
    if (state.is_over && !state.screen) drawResult(this);
    if (state.screen === "stats") drawStorageNote();
    this.screen.draw(state);
    const hints = state.hints.filter((hint) => before && !before.hints.includes(hint));
    if (state.clue && state.clue !== before?.clue) hints.push(state.clue);
    if (this.fetching) this.#sayFetching();
    else this.say(state.message, state.tone, state.spoken ?? hints.join(" "));
    const hasMoved = state.turn !== before?.turn || state.game !== before?.game;
    if (hasMoved && this.board.hasAttribute("tabindex")) {
      rowsOf(this.board, state.turn)[0]?.scrollIntoView({ block: "nearest" });
    }
    keepBookmark(state.bookmark, state.code ?? codeInAddress());
    keepDraft(state.draft);
    if (state.wanted && `${state.wanted}` !== `${before?.wanted}`) {
      keepOffline(state.wanted.map((name) => addressOf(`packs/${name}`)));
    }
    for (const name of state.lacking) {
      if (!before?.lacking.includes(name)) this.#fetchLacking(name);
    }
    for (const effect of state.effects) this.#perform(effect);
  }

  /**
   * Show a message in the open screen, or else under the board, in place of any verdict.
   * @param {string} message
   * @param {string} tone
   * @param {string} spoken what else is new, for a screen reader
   */
  say(message, tone, spoken = "") {
    const { screen, verdict } = this.state;
    const line = (!screen && message) || verdict;
    write(byId("screen-note"), screen && message);
    set(byId("screen-note"), "data-tone", tone);
    write(byId("message"), line);
    set(byId("message"), "data-tone", line === verdict ? "verdict" : tone);
    const isEnough = spoken && tone === "plain" && !verdict;
    write(byId("announcer"), isEnough ? spoken : `${spoken} ${line}`.trim());
  }

  /** @param {boolean} isRevealing */
  #drawBoards(isRevealing) {
    if (this.state.captions.length) drawSeveral(this.board, this.state, isRevealing);
    else drawBoard(this.board, this.state.boards[0], this.state.is_quiz);
  }

  #revealed() {
    this.#drawBoards(false);
    this.host.askWithWords("revealed").catch(messageOf);
  }

  /**
   * Fetch some words and try again, unless the player has gone on to something else by then.
   * @param {Missing} missing
   * @param {Key[]} keys
   * @param {() => State | undefined} again
   */
  async #fetch(missing, keys, again) {
    const fetching = { name: missing.message, keys };
    this.fetching = fetching;
    this.#sayFetching();
    const failure = await this.host.fetchWords(missing).catch(messageOf);
    if (this.fetching !== fetching) return;
    if (failure) {
      this.fetching = null;
      this.say(failure, "refusal");
    } else if (again()) for (const key of keys) this.press(key);
  }

  /**
   * Fetch the words of past games, or the meanings that are a quiz's clues. Offline, History
   * goes on without accents, and the quiz without those clues.
   * @param {string} name
   */
  #fetchLacking(name) {
    this.host.fetchWords(new Missing(name)).then(
      () => this.tell("fetched"),
      () => {},
    );
  }

  #sayFetching() {
    this.say(tr("Fetching the words…"), "plain");
  }

  /** @param {Effect} effect */
  async #perform(effect) {
    if (effect[0] === "ask") {
      this.tell("answered", effect[1], await askCoach(effect[1]));
    } else if (effect[0] === "copy") {
      this.#copy(effect[1]);
    } else if (effect[1] === "print") print();
    else this.#openMaker();
  }

  /** A quiz that was opened by its link goes along, in case it is to be edited. */
  #openMaker() {
    const quiz = isQuizInAddress() ? location.hash : "";
    location.assign(`maker.html?language=${this.state.language}${quiz}`);
  }

  /** @param {string} text */
  async #copy(text) {
    if (await copy(text)) this.say(tr("Copied to the clipboard."), "plain");
    else if (this.screen.select(text)) this.say(tr("It is selected for you to copy."), "plain");
    else offerToCopy(text);
  }
}
