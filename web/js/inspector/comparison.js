// A mistake beside the real code, as a track of the timeline with a single key.

import { byId, make, set, write } from "../dom.js";
import { patch } from "../patch.js";
import { messageOf } from "../runtime.js";
import { hashPanel, notePanel, passesPanel } from "./panels.js";
import { Source } from "./source.js";

/** @typedef {import("./scene.js").Mistake} Mistake */

export class Comparison {
  length = 1;
  /** @type {Mistake | undefined} */
  mistake;
  words = ["", ""];
  /** @type {{steps: number, parting: number | null, verdict: string}} */
  run = { steps: 0, parting: null, verdict: "" };
  fields = [byId("answer", HTMLInputElement), byId("guess", HTMLInputElement)];
  sides = ["ours", "theirs"].map((id) => ({
    source: new Source(byId(id)),
    picture: byId(id).children[1],
  }));

  /**
   * @param {import("../runtime.js").Host} host
   * @param {import("./timeline.js").Timeline} timeline
   */
  constructor(host, timeline) {
    this.host = host;
    this.timeline = timeline;
    byId("words").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#try(this.fields.map((field) => field.value));
    });
    byId("another").addEventListener("click", () => {
      const examples = this.mistake?.examples ?? [];
      const at = examples.findIndex((example) => `${example}` === `${this.words}`);
      this.#try(examples[(at + 1) % examples.length]);
    });
    byId("parting").addEventListener("click", () => timeline.jump(this.run.parting ?? 0));
  }

  /** @returns {import("./address.js").Place} */
  get place() {
    const [answer, guess] = this.words;
    const step = `${this.timeline.step + 1}`;
    return { mistake: this.mistake?.name ?? "", ...(answer ? { answer } : {}), guess, step };
  }

  /**
   * Run a mistake on an answer and a guess, or throw Refused and change nothing.
   * @param {Mistake} mistake
   * @param {string[]} words
   */
  begin(mistake, words) {
    this.run = this.host.ask("compare", mistake.name, ...words);
    [this.mistake, this.words] = [mistake, words];
    write(byId("mistake-title"), mistake.title);
    byId("mistake-about").replaceChildren(make("span", {}, `${mistake.about} `), mistake.sample);
    this.fields.forEach((field, at) => {
      field.value = words[at];
      field.disabled = !mistake.examples[0][at];
    });
    this.#say(this.run.verdict.replace(/ (?=\d)/g, "\u00a0"), false); // Marks stay on one line.
    byId("parting").hidden = this.run.parting === null;
    this.timeline.follow(this);
  }

  /** @param {string} text the beginning of another guess, typed outside the fields */
  write(text) {
    this.fields[1].value = text;
    this.fields[1].focus();
  }

  outline() {
    const { steps } = this.run;
    return { steps, stops: [...Array(steps).keys()], starts: {} };
  }

  /**
   * @param {number} _key
   * @param {number} step
   */
  show(_key, step) {
    const { ours, mistake, says } = this.host.ask("compared", step);
    /** @type {import("./scene.js").Side[]} */
    const shown = [ours, mistake];
    shown.forEach(({ position, panel }, at) => {
      this.sides[at].source.follow(position);
      patch(this.sides[at].picture, [pictureOf(panel)]);
    });
    // A phone has no other room in which to say what the mistake is.
    const isIntroduced = step || byId("mistake-about").children[0].getClientRects().length;
    write(byId("says"), isIntroduced ? says : this.mistake?.about);
    set(byId("says"), "data-stage", step === this.run.parting && "mistake");
  }

  /** @param {string[]} words */
  #try(words) {
    if (!this.mistake) return;
    try {
      this.begin(this.mistake, words);
      this.timeline.jump(0);
      byId(this.run.parting === null ? "play" : "parting").focus();
    } catch (error) {
      this.#say(messageOf(error), true);
    }
  }

  /**
   * @param {string} text
   * @param {boolean} isRefusal
   */
  #say(text, isRefusal) {
    write(byId("verdict"), text);
    byId("verdict").classList.toggle("raised", isRefusal);
  }
}

/** @param {import("./scene.js").Side["panel"]} panel */
function pictureOf(panel) {
  if (!panel) return notePanel("This code has changed, so it has no picture.");
  return "word" in panel ? hashPanel(panel) : passesPanel(panel);
}
