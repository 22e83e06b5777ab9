// What the page has on show: the choice of lessons, free play, a lesson or a mistake.

import { byId, write } from "../dom.js";
import { asBytes, TouchKeys } from "../keys.js";
import { messageOf } from "../runtime.js";
import { Address, damaged, placeInAddress } from "./address.js";
import { Comparison } from "./comparison.js";
import { Game, MAX_PASTE } from "./game.js";
import { Guide } from "./guide.js";
import { END, Timeline } from "./timeline.js";

/** @typedef {import("./address.js").Place} Place */
/** @typedef {import("../keys.js").Key} Key */

export const ENGLISH = "en"; // the list of the examples and lessons, on any site

export class Inspector {
  /** @type {"menu" | "play" | "lesson" | "mistake"} */
  view = "menu";
  /** @type {Key[] | undefined} while a place is being opened: what has been typed meanwhile */
  waiting;
  address = new Address();
  timeline = new Timeline(() => this.#keepAddress());

  /**
   * @param {import("../runtime.js").Host} host
   * @param {import("./display.js").Display} display
   * @param {import("./scene.js").Offer} offer
   */
  constructor(host, display, offer) {
    this.offer = offer;
    const touchKeys = new TouchKeys(byId("keyboard"), (key) => this.type(key));
    this.game = new Game(host, this.timeline, display, touchKeys);
    this.guide = new Guide(host, this.timeline, offer.lessons, (place) => this.visit(place));
    this.comparison = new Comparison(host, this.timeline);
    /** @type {Place} where free play was left */
    this.freePlay = { ...offer.examples[0], list: ENGLISH };
  }

  /** Open what the address names. If that cannot be done, say why over the choice of lessons. */
  async followAddress() {
    this.address.abandon();
    try {
      await this.#open(placeInAddress(), false);
    } catch (error) {
      this.#show("menu");
      this.address.place = {};
      notify(messageOf(error));
    }
  }

  /**
   * Go to a place, from which Back returns. Throws Refused and stays if there is none such.
   * @param {Place} place
   */
  visit(place) {
    return this.#open(place, true);
  }

  /**
   * Give the game a key. From a lesson or the choice of them, that begins free play.
   * @param {Key} key
   */
  type([name, text]) {
    const isWriting = name === "text" || name === "paste";
    if (this.view === "menu" && isWriting && !this.waiting) this.visit(this.freePlay);
    if (this.waiting) return void this.waiting.push([name, text]);
    if (this.view === "lesson" && isWriting) {
      this.address.leave();
      this.#show("play");
    }
    if (this.view !== "play") return;
    try {
      this.game.type(asBytes([name, [...text].slice(0, MAX_PASTE).join("")]));
      byId("terminal").focus({ preventScroll: true }); // so that Enter is the game's too
    } catch (error) {
      notify(messageOf(error));
    }
  }

  /**
   * @param {Place} place
   * @param {boolean} isNew whether the history has yet to hear of it
   */
  async #open(place, isNew) {
    const waiting = /** @type {Key[]} */ ([]);
    this.waiting = waiting;
    const isWanted = () => this.waiting === waiting; // Another place may be asked for meanwhile.
    /** @param {Inspector["view"]} view */
    const arrive = (view) => {
      if (isNew) this.address.leave();
      notify("");
      this.#show(view);
    };
    try {
      if (place.mistake) this.#openMistake(place, arrive);
      else if (Object.keys(place).length) await this.#openGame(place, arrive, isWanted);
      else arrive("menu");
    } catch (error) {
      if (isWanted()) this.waiting = undefined;
      throw error;
    }
    if (!isWanted()) return;
    this.waiting = undefined;
    this.#keepAddress();
    for (const key of waiting) this.type(key);
  }

  /**
   * @param {Place} place
   * @param {(view: Inspector["view"]) => void} arrive
   */
  #openMistake(place, arrive) {
    const mistake = this.offer.mistakes.find((it) => it.name === place.mistake);
    if (!mistake) throw damaged("there is no such mistake");
    const given = [place.answer ?? "", place.guess];
    this.comparison.begin(mistake, place.guess ? given : mistake.examples[0]);
    arrive("mistake");
    this.#goTo("1", place.step ?? "1");
    byId("forward").focus({ preventScroll: true });
  }

  /**
   * @param {Place} place
   * @param {(view: Inspector["view"]) => void} arrive
   * @param {() => boolean} isWanted
   */
  async #openGame(place, arrive, isWanted) {
    const lesson = this.offer.lessons.find((it) => it.name === place.lesson);
    const part = Number(place.part ?? 1) - 1;
    if (place.lesson && !(lesson && part < lesson.parts)) throw damaged("there is no such lesson");
    /** @type {Place} */
    const game = lesson ? { secret: lesson.secret, list: ENGLISH, keys: lesson.keys } : place;
    await this.game.begin(game);
    if (!isWanted()) return;
    arrive(lesson ? "lesson" : "play");
    await this.game.replay(game.keys ?? "", isWanted);
    if (!isWanted()) return;
    this.timeline.follow(this.game);
    if (lesson) this.guide.show(lesson, part);
    else byId("terminal").focus({ preventScroll: true });
    if (!lesson || place.key) this.#goTo(place.key, place.step);
  }

  /**
   * Show a key's step, as an address numbers them. Without them it is the end of the last key.
   * @param {string | undefined} key
   * @param {string | undefined} step
   */
  #goTo(key, step) {
    const { timeline } = this;
    const keys = timeline.track?.length ?? 0;
    const isThere = Number(key ?? 0) <= keys;
    timeline.jump(
      step && isThere ? Number(step) - 1 : END,
      Math.min(Number(key ?? keys), keys) - 1,
    );
    if (!isThere || (step && Number(step) !== timeline.step + 1))
      notify("That link names a step that is not there, so this is the nearest one.");
  }

  /** @param {Inspector["view"]} view */
  #show(view) {
    this.view = view;
    byId("page").dataset.view = view;
    this.game.stages.isLesson = view !== "play";
    this.game.stages.redraw();
    if (view !== "menu") return;
    this.timeline.follow(undefined);
    byId("menu-title").focus({ preventScroll: true });
  }

  #keepAddress() {
    if (this.waiting) return;
    const { view, game, guide, comparison } = this;
    if (view === "play") this.freePlay = game.place;
    const shown = { menu: {}, play: game.place, mistake: comparison.place };
    this.address.keep(view === "lesson" ? { ...guide.place, ...game.place } : shown[view]);
  }
}

/** @param {string} text what to tell the reader above the page, or "" */
export function notify(text) {
  byId("notice").hidden = !text;
  write(byId("notice-text"), text);
}
