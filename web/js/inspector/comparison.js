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
  /** @type {import("./scene.js").Compared | undefined} none while the fields' words are refused */
  run;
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
      this.#try(this.fields.map((field) => field.value.trim()));
    });
    byId("another").addEventListener("click", () => {
      const examples = this.mistake?.examples ?? [];
      const at = examples.findIndex((example) => `${example}` === `${this.words}`);
      this.#try(examples[(at + 1) % examples.length]);
    });
    byId("parting").addEventListener("click", () => timeline.jump(this.run?.parting ?? 0));
    byId("offer").addEventListener("click", () => this.#try(["", this.run?.offer?.guess ?? ""]));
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
    const run = this.host.ask("compare", mistake.name, ...words);
    [this.mistake, this.words] = [mistake, words];
    write(byId("mistake-title"), mistake.title);
    byId("mistake-about").replaceChildren(make("span", {}, `${mistake.about} `), mistake.sample);
    this.fields.forEach((field, at) => {
      field.value = words[at];
      field.disabled = !mistake.examples[0][at];
    });
    const mending = new URLSearchParams({ mend: mistake.name, words: words.join(" ").trim() });
    set(byId("mend"), "href", `scorer.html#${mending}`);
    const verdict = run.verdict.replace(/ (?=\d)/g, "\u00a0"); // Marks stay on one line.
    this.#present(run, run.offer ? `${verdict} ${run.offer.says}` : verdict);
  }

  /** @param {string} text the beginning of another guess, typed outside the fields */
  write(text) {
    this.fields[1].value = text;
    this.fields[1].focus();
  }

  outline() {
    const steps = this.run?.steps ?? 0;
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
    set(byId("says"), "data-stage", step === this.run?.parting && "mistake");
  }

  /** @param {string[]} words */
  #try(words) {
    if (!this.mistake) return;
    try {
      this.begin(this.mistake, words);
      this.timeline.jump(0);
      byId(["parting", "offer"].find((id) => !byId(id).hidden) ?? "play").focus();
    } catch (error) {
      this.#present(undefined, messageOf(error));
    }
  }

  /**
   * Take up a run, or put the last one away and say why there is none.
   * @param {import("./scene.js").Compared | undefined} run
   * @param {string} text
   */
  #present(run, text) {
    this.run = run;
    write(byId("verdict"), text);
    byId("verdict").classList.toggle("raised", !run);
    byId("parting").hidden = !run || run.parting === null;
    byId("offer").hidden = !run?.offer;
    write(byId("offer"), `Try ${run?.offer?.guess.toUpperCase() ?? ""}`);
    for (const id of ["ours", "theirs"]) byId(id).hidden = !run;
    this.timeline.follow(run && this);
    if (run) return;
    write(byId("says"), "Nothing has run. Change the words, or ask for another example.");
    set(byId("says"), "data-stage", null);
  }
}

/** @param {import("./scene.js").Side["panel"]} panel */
function pictureOf(panel) {
  if (!panel) return notePanel("This code has changed, so it has no picture.");
  return "word" in panel ? hashPanel(panel) : passesPanel(panel);
}
