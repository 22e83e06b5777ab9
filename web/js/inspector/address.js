// The fragment of the page's address, which holds all that is on show.

import { fragmentInAddress } from "../permalinks.js";
import { Refused } from "../runtime.js";

/**
 * A game is a `code`, or a `secret` with its `mode` and `list`. Beside it stand the `keys`, the
 * `key` and `step` in view, and any `lesson` and its `part`. A `mistake` has an `answer`, a `guess`
 * and a `step`. Numbers count from 1. With nothing at all, it is the choice of lessons.
 * @typedef {Record<string, string>} Place
 */

export const MAX_KEYS = 10_000; // characters, so that a paste counts as several
const MAX_FRAGMENT = 100_000; // Nine characters can spell one key.
const MAX_VALUE = 500;
const NUMBERS = ["key", "step", "part"];
const TEXTS = ["code", "secret", "mode", "list", "keys", "lesson", "mistake", "answer", "guess"];
// Safari throws at the hundredth change of address in 30 seconds, and Chrome ignores the 200th.
const BURST = 30;
const INTERVAL_MS = 450;

/** Return the place in the address, or throw Refused. */
export function placeInAddress() {
  const fragment = fragmentInAddress();
  if (fragment.length > MAX_FRAGMENT) throw new Refused("It is far too long.");
  if (!fragment.includes("=")) return fragment ? { code: fragment } : {};
  /** @type {Place} */
  const place = {};
  for (const [name, value] of new URLSearchParams(fragment)) {
    if (NUMBERS.includes(name)) {
      if (!/^[1-9]\d{0,6}$/.test(value)) throw new Refused(`Its ${name} must be 1 or more.`);
    } else if (!TEXTS.includes(name)) {
      throw new Refused(`“${name.slice(0, 20)}” means nothing here.`);
    } else if (value.length > (name === "keys" ? MAX_KEYS : MAX_VALUE)) {
      const most = `It has more than ${MAX_KEYS.toLocaleString("en")} keys.`;
      throw new Refused(name === "keys" ? most : `Its ${name} is far too long.`);
    }
    place[name] = value;
  }
  if (!(place.code || place.secret || place.lesson || place.mistake))
    throw new Refused("It names no game.");
  return place;
}

/** Keeps the address up to date: at once, or within half a second after a rush of changes. */
export class Address {
  /** @type {Place} */
  place = {};
  timer = 0;
  credit = BURST;
  counted = 0;

  /** The whole link to the place on show. */
  get link() {
    const fragment = new URLSearchParams(this.place).toString();
    return location.href.replace(/#.*/, "") + (fragment && `#${fragment}`);
  }

  /** @param {Place} place */
  keep(place) {
    this.place = place;
    if (this.timer) return;
    const now = performance.now();
    this.credit = Math.min(BURST, this.credit + (now - this.counted) / INTERVAL_MS) - 1;
    this.counted = now;
    if (this.credit >= 0) this.#write();
    else this.timer = setTimeout(() => this.#write(), -this.credit * INTERVAL_MS);
  }

  /** Leave the place on show in the history, so that Back returns to it. */
  leave() {
    if (this.timer) this.#write();
    history.pushState(null, "");
  }

  /** Give up any change that is waiting, since the reader has gone to another address. */
  abandon() {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  #write() {
    this.abandon();
    if (this.link !== location.href) history.replaceState(null, "", this.link);
  }
}
