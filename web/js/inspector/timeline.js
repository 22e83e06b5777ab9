// Which keystroke and which step are in view, and the controls that move them.

import { bringIntoView, byId, make, set, write } from "../dom.js";

/** @typedef {import("./story.js").Story} Story */

/** @type {Record<number, string>} */
const FACES = { 9: "⇥", 13: "↵", 27: "esc", 32: "␣", 127: "⌫" };

export class Timeline {
  /** @type {Story[]} */
  stories = [];
  at = 0;
  step = 0;
  timer = 0;

  /**
   * @param {import("../runtime.js").Host} host
   * @param {number} limit how many keystrokes Python remembers
   * @param {() => void} show
   */
  constructor(host, limit, show) {
    this.host = host;
    this.limit = limit;
    this.show = show;
    this.chips = byId("keystrokes");
    this.slider = byId("step", HTMLInputElement);
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));
    byId("play").addEventListener("click", () => (this.timer ? this.pause() : this.play()));
    for (const [id, direction] of Object.entries({ back: -1, forward: 1 })) {
      byId(id).addEventListener("click", () => {
        this.pause();
        this.#advance(direction, true);
      });
    }
  }

  get story() {
    return this.stories[this.at];
  }

  clear() {
    this.pause();
    this.stories = [];
    this.chips.replaceChildren();
    this.#go(0, 0);
  }

  /**
   * Add a keystroke, and show its end.
   * @param {Story} story
   */
  add(story) {
    const [byte] = story.input.bytes;
    const face =
      FACES[byte] ??
      (byte < 32 ? "ctl" : [...new TextDecoder().decode(new Uint8Array(story.input.bytes))][0]);
    const label = `Keystroke: ${story.input.keys[0]?.key ?? story.input.text}`;
    const chip = make("button", { type: "button", "aria-label": label }, face);
    chip.addEventListener("click", () => this.jump(story.steps - 1, story));
    this.chips.append(chip);
    if (this.stories.push(story) > this.limit) {
      this.stories.shift();
      this.chips.firstChild?.remove();
    }
    this.jump(story.steps - 1, story);
  }

  /** @param {number} step */
  jump(step, story = this.story) {
    this.pause();
    this.#go(this.stories.indexOf(story), step);
  }

  /** Play the keystroke to its end, from its start if it is there already. */
  play() {
    if (!this.story) return;
    if (this.step === this.story.steps - 1) this.#go(this.at, 0);
    const tick = () => {
      const perSecond = Number(byId("speed", HTMLSelectElement).value);
      this.timer = setTimeout(
        () => (this.#advance(1, false) ? tick() : this.pause()),
        1000 / perSecond,
      );
    };
    tick();
    write(byId("play"), "Pause");
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
    write(byId("play"), "Play");
  }

  /**
   * Take one step, and return whether there was one to take.
   * @param {number} direction
   * @param {boolean} acrossKeystrokes
   */
  #advance(direction, acrossKeystrokes) {
    if (!this.story) return false;
    const skip = byId("skip", HTMLInputElement).checked;
    const step = this.host.ask("next_step", this.story.number, this.step, direction, skip);
    const neighbour = acrossKeystrokes ? this.stories[this.at + direction] : undefined;
    if (step !== null) this.#go(this.at, step);
    else if (neighbour) this.#go(this.at + direction, direction > 0 ? 0 : neighbour.steps - 1);
    return step !== null;
  }

  /**
   * @param {number} at
   * @param {number} step
   */
  #go(at, step) {
    [this.at, this.step] = [Math.max(at, 0), step];
    const steps = this.story?.steps ?? 0;
    this.slider.max = `${Math.max(steps - 1, 0)}`;
    this.slider.value = `${step}`;
    write(byId("count"), steps ? `step ${step + 1} of ${steps}` : "");
    [...this.chips.children].forEach((chip, index) => {
      set(chip, "aria-current", index === at && "true");
    });
    this.show();
    if (this.story) bringIntoView(this.chips, this.chips.children[at]);
  }
}
