// The inspected game, as a track of the timeline. It keeps its keys; Python replays them.

import { byId, write } from "../dom.js";
import { Refused } from "../runtime.js";
import { MAX_KEYS } from "./address.js";
import { KeyStrip } from "./keystrip.js";
import { Stages } from "./stages.js";
import { END } from "./timeline.js";

/** @typedef {import("./address.js").Place} Place */

export const MAX_PASTE = 40; // characters: each byte costs a dozen recorded steps
const KEY = new RegExp(`\x1b\\[200~[^\x1b]{0,${MAX_PASTE}}\x1b\\[201~|.`, "gsu");
const BATCH = 100; // keys to replay between two frames

export class Game {
  /** @type {Place} which game it is */
  named = {};
  /** @type {string[]} */
  keys = [];
  typed = ""; // all of them
  mode = "normal";

  /**
   * @param {import("../runtime.js").Host} host
   * @param {import("./timeline.js").Timeline} timeline
   * @param {import("./display.js").Display} display
   * @param {import("../keys.js").TouchKeys} touchKeys
   */
  constructor(host, timeline, display, touchKeys) {
    this.host = host;
    this.timeline = timeline;
    this.display = display;
    this.touchKeys = touchKeys;
    this.stages = new Stages(host, (step) => timeline.jump(step));
    this.strip = new KeyStrip(byId("keystrokes"), (key) => timeline.jump(END, key));
  }

  get length() {
    return this.keys.length;
  }

  /** @returns {Place} */
  get place() {
    const { key, step } = this.timeline;
    const where = { keys: this.typed, key: `${key + 1}`, step: `${step + 1}` };
    return { ...this.named, ...(this.length ? where : {}) };
  }

  /**
   * Fetch the words of a game, or throw Refused if there can be no such game.
   * @param {Place} place
   */
  check(place) {
    return this.host.askWithWords("check", gameIn(place));
  }

  /**
   * Begin a game that has been checked, with no keys.
   * @param {Place} place
   */
  begin(place) {
    const named = gameIn(place);
    const begun = this.host.ask("begin", named);
    [this.named, this.keys, this.typed] = [named, [], ""];
    this.mode = begun.mode;
    const which = begun.secret ? `Secret: ${begun.secret}` : "A challenge";
    write(byId("game-title"), this.mode === "normal" ? which : `${which}, ${this.mode} mode`);
    this.display.resize(begun.size);
    this.display.write(begun.output);
    this.touchKeys.draw(begun.keyboard);
    this.strip.clear();
    this.stages.clear(begun.says);
    this.timeline.follow(undefined);
  }

  /**
   * Press keys without showing them, for as long as they are wanted.
   * @param {string} text
   * @param {() => boolean} isWanted
   */
  async replay(text, isWanted) {
    const keys = text.match(KEY) ?? [];
    for (let at = 0; at < keys.length && isWanted(); at += BATCH) {
      this.#add(keys.slice(at, at + BATCH), false);
      if (this.length === keys.length) return;
      write(byId("says"), `Replaying key ${this.length} of ${keys.length}…`);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  /**
   * Press a key and show its end, or throw Refused.
   * @param {string} key what a terminal would send
   */
  type(key) {
    if (this.typed.length + key.length > MAX_KEYS) {
      const most = MAX_KEYS.toLocaleString("en");
      throw new Refused(`A game holds ${most} keys, and this one is full. Start a new game.`);
    }
    this.#add([key], true);
    this.timeline.jump(END, this.length - 1);
  }

  /** @param {number} key */
  outline(key) {
    return this.host.ask("outline", key);
  }

  /**
   * @param {number} key
   * @param {number} step
   * @param {import("./scene.js").Outline} outline
   */
  show(key, step, { starts }) {
    /** @type {import("./scene.js").Scene} */
    const scene = this.host.ask("scene", key, step);
    this.display.write(scene.output);
    this.stages.show(key, scene, starts);
    this.strip.draw(this.keys, key);
  }

  /**
   * @param {string[]} keys
   * @param {boolean} isShown
   */
  #add(keys, isShown) {
    for (const word of this.host.ask("add", keys, isShown)) this.strip.add(word);
    this.keys.push(...keys);
    this.typed += keys.join("");
  }
}

/**
 * Return the fields that say which game a place is in.
 * @param {Place} place
 * @returns {Place}
 */
function gameIn({ code, secret, mode, list }) {
  if (code) return { code };
  return { secret, ...(mode && mode !== "normal" && { mode }), ...(list && { list }) };
}
