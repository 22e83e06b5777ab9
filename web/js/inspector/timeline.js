// Which key and which step are in view, and the controls that move them.

import { byId, set, write } from "../dom.js";

/** @typedef {import("./scene.js").Outline} Outline */

/**
 * What a timeline runs along: a game, or a comparison as if it were one key.
 * @typedef {object} Track
 * @property {number} length how many keys it has
 * @property {(key: number) => Outline} outline
 * @property {(key: number, step: number, outline: Outline) => void} show
 */

export const END = Infinity; // as a step: the last of its key

export class Timeline {
  /** @type {Track | undefined} */
  track;
  /** @type {Outline | undefined} */
  outline;
  /** @type {number[] | undefined} the only steps to go to, all in this key, during a lesson */
  within;
  key = 0;
  step = 0;
  timer = 0;
  slider = byId("step", HTMLInputElement);
  speed = byId("speed", HTMLSelectElement);
  skip = byId("skip", HTMLInputElement);

  /** @param {() => void} moved */
  constructor(moved) {
    this.moved = moved;
    this.slider.addEventListener("input", () => this.jump(this.#stops[this.slider.valueAsNumber]));
    this.skip.addEventListener("change", () => this.#drawControls());
    this.speed.addEventListener("change", () => this.timer && this.#play());
    byId("play").addEventListener("click", () => this.toggle());
    byId("back").addEventListener("click", () => this.move(-1));
    byId("forward").addEventListener("click", () => this.move(1));
  }

  /**
   * Take up a track. Nothing of it is shown before the first `jump`.
   * @param {Track | undefined} track
   */
  follow(track) {
    this.pause();
    [this.track, this.outline, this.key, this.step] = [track, undefined, 0, 0];
    this.release();
  }

  /**
   * Show a key's step, and from now on go nowhere but to these stops of it.
   * @param {number} key
   * @param {number} step
   * @param {number[]} stops
   */
  confine(key, step, stops) {
    this.pause();
    this.within = stops;
    this.#go(key, step);
  }

  release() {
    this.within = undefined;
    this.#drawControls();
  }

  /** @param {number} step */
  jump(step, key = this.key) {
    this.pause();
    if (this.#reaches(key)) this.#go(key, step);
  }

  /** @param {1 | -1} direction */
  move(direction) {
    this.pause();
    this.#advance(direction);
  }

  /** Pause, or play as far as it goes: from the key's first stop, if it is there already. */
  toggle() {
    if (this.timer || !this.outline) return this.pause();
    if (this.#isAtEnd) this.#go(this.key, 0);
    this.#play();
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    write(byId("play"), "Play");
    set(byId("says"), "aria-live", "polite");
  }

  get #stops() {
    const { steps, stops } = this.outline ?? { steps: 0, stops: [] };
    return this.within ?? (this.skip.checked ? stops : [...Array(steps).keys()]);
  }

  get #isAtEnd() {
    return !this.#reaches(this.key + 1) && this.step === this.#stops.at(-1);
  }

  /** @param {number} key */
  #reaches(key) {
    return this.within ? key === this.key : key >= 0 && key < (this.track?.length ?? 0);
  }

  #play() {
    clearInterval(this.timer);
    const tick = () => {
      this.#advance(1);
      if (this.#isAtEnd) this.pause();
    };
    this.timer = setInterval(tick, 1000 / Number(this.speed.value));
    write(byId("play"), "Pause");
    set(byId("says"), "aria-live", "off"); // A screen reader would fall ever further behind.
  }

  /** @param {1 | -1} direction */
  #advance(direction) {
    if (!this.outline) return;
    const { key, step } = this;
    const next =
      direction > 0
        ? this.#stops.find((stop) => stop > step)
        : this.#stops.findLast((stop) => stop < step);
    if (next !== undefined) this.#go(key, next);
    else if (this.#reaches(key + direction)) this.#go(key + direction, direction > 0 ? 0 : END);
  }

  /**
   * @param {number} key
   * @param {number} step
   */
  #go(key, step) {
    if (!this.track) return;
    if (!this.outline || key !== this.key) this.outline = this.track.outline(key);
    const [first, last] = [this.within?.[0] ?? 0, this.within?.at(-1) ?? this.outline.steps - 1];
    [this.key, this.step] = [key, Math.max(first, Math.min(step, last))];
    this.track.show(key, this.step, this.outline);
    this.#drawControls();
    this.moved();
  }

  #drawControls() {
    const [steps, stops] = [this.outline?.steps, this.#stops];
    const count = steps ? `step ${this.step + 1} of ${steps}` : "";
    set(this.slider, "max", Math.max(0, stops.length - 1));
    this.slider.valueAsNumber = stops.findLastIndex((stop) => stop <= this.step);
    set(this.slider, "aria-valuetext", count || null);
    write(byId("count"), count);
    const isStill = !steps || this.within?.length === 1;
    for (const id of ["back", "play", "forward", "step"]) set(byId(id), "disabled", isStill);
    // A button that is truly disabled under the reader's finger would drop the focus.
    const isAtStart = !this.#reaches(this.key - 1) && this.step <= stops[0];
    set(byId("back"), "aria-disabled", isAtStart && "true");
    set(byId("forward"), "aria-disabled", this.#isAtEnd && "true");
  }
}
