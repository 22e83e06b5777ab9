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
  key = 0;
  step = 0;
  timer = 0;
  slider = byId("step", HTMLInputElement);
  speed = byId("speed", HTMLSelectElement);
  skip = byId("skip", HTMLInputElement);

  /** @param {() => void} moved */
  constructor(moved) {
    this.moved = moved;
    this.slider.addEventListener("input", () => {
      const at = this.slider.valueAsNumber;
      this.jump(this.skip.checked ? (this.outline?.stops[at] ?? 0) : at);
    });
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
    this.#drawControls();
  }

  /** @param {number} step */
  jump(step, key = this.key) {
    this.pause();
    if (key >= 0 && key < (this.track?.length ?? 0)) this.#go(key, step);
  }

  /** @param {1 | -1} direction */
  move(direction) {
    this.pause();
    this.#advance(direction);
  }

  /** Pause, or play to the end of the last key: from its start, if it is there already. */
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

  get #isAtEnd() {
    return this.key + 1 === this.track?.length && this.step + 1 === this.outline?.steps;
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
    if (!this.track || !this.outline) return;
    const { key, step, outline } = this;
    const stop =
      direction > 0
        ? outline.stops.find((stop) => stop > step)
        : outline.stops.findLast((stop) => stop < step);
    const next = this.skip.checked ? (stop ?? -1) : step + direction;
    if (next >= 0 && next < outline.steps) this.#go(key, next);
    else if (direction < 0 && key > 0) this.#go(key - 1, END);
    else if (direction > 0 && key + 1 < this.track.length) this.#go(key + 1, 0);
  }

  /**
   * @param {number} key
   * @param {number} step
   */
  #go(key, step) {
    if (!this.track) return;
    if (!this.outline || key !== this.key) this.outline = this.track.outline(key);
    [this.key, this.step] = [key, Math.min(step, this.outline.steps - 1)];
    this.track.show(key, this.step, this.outline);
    this.#drawControls();
    this.moved();
  }

  #drawControls() {
    const { steps, stops } = this.outline ?? { steps: 0, stops: [] };
    const count = steps ? `step ${this.step + 1} of ${steps}` : "";
    const skips = this.skip.checked;
    set(this.slider, "max", Math.max(0, (skips ? stops.length : steps) - 1));
    this.slider.valueAsNumber = skips
      ? stops.findLastIndex((stop) => stop <= this.step)
      : this.step;
    set(this.slider, "aria-valuetext", count || null);
    write(byId("count"), count);
    for (const id of ["back", "play", "forward", "step"]) set(byId(id), "disabled", !steps);
  }
}
