// What the page has on show: the choice of lessons, free play, a lesson or a mistake.

import { byId, write } from "../dom.js";
import { focusTyping } from "../keyboard.js";
import { asBytes, TouchKeys } from "../keys.js";
import { messageOf, Outdated, Refused } from "../runtime.js";
import { Address, placeInAddress } from "./address.js";
import { Comparison } from "./comparison.js";
import { Game, MAX_PASTE } from "./game.js";
import { Guide } from "./guide.js";
import { END, Timeline } from "./timeline.js";

/** @typedef {import("./address.js").Place} Place */
/** @typedef {import("../keys.js").Key} Key */

const ENGLISH = "en"; // the list of the examples and lessons, on any site
const BEGINNINGS = { menu: "menu-title", play: "terminal", mistake: "forward" };

export class Inspector {
  /** @type {"menu" | "play" | "lesson" | "mistake"} */
  view = "menu";
  /** @type {Place[]} those on their way, in the order that they were asked for */
  opening = [];
  /** @type {Key[]} what has been typed meanwhile */
  waiting = [];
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
    this.freePlay = placeOf(offer.examples[0]); // where it was left
  }

  /** Open what the address names. If that cannot be done, say why over the choice of lessons. */
  async followAddress() {
    this.address.abandon();
    try {
      await this.#open(placeInAddress(), false);
    } catch (error) {
      [this.opening, this.address.place] = [[], {}];
      this.#show("menu");
      const why = messageOf(error);
      if (error instanceof Outdated) notify(why);
      else notify(`That link cannot be opened. ${why} Ask for it again, or choose a lesson.`);
    }
  }

  /**
   * Go to a place, from which Back returns. Throws Refused and stays if there is none such.
   * @param {Place} place
   */
  visit(place) {
    return this.#open({ ...place }, true);
  }

  /**
   * Give the game a key. From a lesson or the choice of them, a letter begins free play.
   * @param {Key} key
   */
  type([name, text]) {
    const isLetter = /\p{L}/u.test(text);
    if (this.view === "menu" && isLetter && !this.opening.length) this.visit(this.freePlay);
    if (this.opening.length) this.waiting.push([name, text]);
    else if (this.view === "play") this.#play([name, text], "");
    else if (this.view === "mistake" && isLetter) this.comparison.write(text);
    else if (this.view === "lesson" && !this.guide.choose(text) && isLetter) {
      this.address.leave();
      this.#show("play");
      this.#play([name, text], "Typing began free play. The browser's Back returns to the lesson.");
    }
  }

  /** Give the focus to where the view begins. */
  focus() {
    if (this.view === "lesson") this.guide.focus();
    else byId(BEGINNINGS[this.view]).focus({ preventScroll: true });
  }

  /**
   * @param {Key} key
   * @param {string} news
   */
  #play([name, text], news) {
    try {
      this.game.type(asBytes([name, [...text].slice(0, MAX_PASTE).join("")]));
      notify(news);
      focusTyping(); // so that Enter is the game's too
    } catch (error) {
      notify(messageOf(error));
    }
  }

  /**
   * A place that proves sound puts an end to any that was asked for before it. A refused one
   * disturbs nothing.
   * @param {Place} place
   * @param {boolean} isNew whether the history has yet to hear of it
   */
  async #open(place, isNew) {
    if (!this.opening.length) this.waiting = [];
    this.opening.push(place);
    const isWanted = () => this.opening.includes(place);
    /** @param {Inspector["view"]} view */
    const arrive = (view) => {
      this.opening.splice(0, this.opening.indexOf(place));
      if (isNew) this.address.leave();
      this.address.keep(place);
      notify("");
      this.#show(view);
    };
    try {
      if (place.mistake) this.#openMistake(place, arrive);
      else if (Object.keys(place).length) await this.#openGame(place, arrive, isWanted);
      else arrive("menu");
    } catch (error) {
      if (isWanted()) throw error;
    } finally {
      this.opening = this.opening.filter((other) => other !== place);
    }
    this.#keepAddress();
    for (const key of this.waiting.splice(0)) this.type(key);
  }

  /**
   * @param {Place} place
   * @param {(view: Inspector["view"]) => void} arrive
   */
  #openMistake({ mistake: name, answer = "", guess = "", step = "1" }, arrive) {
    const mistake = this.offer.mistakes.find((offered) => offered.name === name);
    if (!mistake) throw new Refused("There is no such mistake.");
    this.comparison.begin(mistake, answer || guess ? [answer, guess] : mistake.examples[0]);
    arrive("mistake");
    this.#goTo("1", step);
    this.focus();
  }

  /**
   * @param {Place} place
   * @param {(view: Inspector["view"]) => void} arrive
   * @param {() => boolean} isWanted
   */
  async #openGame(place, arrive, isWanted) {
    const lesson = this.offer.lessons.find((offered) => offered.name === place.lesson);
    const part = Number(place.part ?? 1) - 1;
    if (place.lesson && !lesson) throw new Refused("There is no such lesson.");
    if (lesson && part >= lesson.parts) throw new Refused(`The lesson has ${lesson.parts} parts.`);
    const game = lesson ? placeOf(lesson) : place;
    await this.game.check(game);
    if (!isWanted()) return;
    this.game.begin(game);
    this.guide.close();
    arrive(lesson ? "lesson" : "play");
    await this.game.replay(game.keys ?? "", isWanted);
    if (!isWanted()) return;
    this.timeline.follow(this.game);
    if (lesson) {
      this.guide.show(lesson, part);
      this.guide.pass(Number(place.key) - 1, Number(place.step ?? END) - 1);
    } else this.focus();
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
    if ((key && Number(key) !== timeline.key + 1) || (step && Number(step) !== timeline.step + 1))
      notify("That link names a step that is not there, so this is the nearest one.");
  }

  /** @param {Inspector["view"]} view */
  #show(view) {
    this.view = view;
    byId("page").dataset.view = view;
    this.game.stages.redraw();
    if (view !== "lesson") this.guide.close();
    if (view !== "menu") return;
    this.timeline.follow(undefined);
    this.focus();
  }

  #keepAddress() {
    if (this.opening.length) return;
    const { view, game, guide, comparison } = this;
    if (view === "play") this.freePlay = game.place;
    const shown = { menu: {}, play: game.place, mistake: comparison.place };
    this.address.keep(view === "lesson" ? { ...guide.place, ...game.place } : shown[view]);
  }
}

/**
 * Return the place of an example's or a lesson's game.
 * @param {{secret: string, keys: string, mode?: string}} game
 * @returns {Place}
 */
export function placeOf({ secret, mode = "normal", keys }) {
  return { secret, mode, list: ENGLISH, keys };
}

/** @param {string} text what to tell the reader above the page, or "" */
export function notify(text) {
  byId("notice").hidden = !text;
  write(byId("notice-text"), text);
}
