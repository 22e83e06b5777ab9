// One recorded run, a line at a time: its source, its variables and what it has printed.

import { make, set, write } from "../dom.js";
import { patch } from "../patch.js";
import { Code } from "./code.js";

/** @import { Run } from "./replies.d.ts" */

export class Stepper {
  /** @type {Run} */
  #run = { steps: [], first_line: 1, printed: "", ending: "" };
  #slider;
  #code;
  #where = make("span", { class: "small" });
  #variables = make("dl", { class: "variables" });
  #ending = make("p", { class: "ending", role: "status" });
  #printed = make("pre", { tabindex: 0, role: "group" });

  /**
   * @param {HTMLElement} card
   * @param {string} whose as in "your" code
   */
  constructor(card, whose) {
    this.#slider = make("input", { type: "range", min: 0, "aria-label": `Step of ${whose} code` });
    this.#slider.addEventListener("input", () => this.#show(this.#slider.valueAsNumber));
    /** @type {(arrow: string, way: string, by: number) => HTMLElement} */
    const button = (arrow, way, by) => {
      const label = `Step ${way} in ${whose} code`;
      const element = make("button", { class: "button", "aria-label": label }, arrow);
      element.addEventListener("click", () => this.#show(this.#slider.valueAsNumber + by));
      return element;
    };
    const controls = [button("←", "back", -1), button("→", "forward", 1), this.#slider];
    const box = make("div", { class: "code" });
    set(this.#printed, "aria-label", `What ${whose} code has printed`);
    card.querySelector("h3")?.append(" ", this.#where);
    card.append(make("div", { class: "line" }, ...controls), box);
    card.append(this.#ending, make("div", { class: "values" }, this.#variables, this.#printed));
    card.addEventListener("keydown", ({ key, target }) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (by && target instanceof HTMLButtonElement) this.#show(this.#slider.valueAsNumber + by);
    });
    this.#code = new Code(box, `The lines of ${whose} code`);
  }

  /**
   * @param {Run} run
   * @param {string} source
   */
  open(run, source) {
    this.#run = run;
    this.#code.open(source, run.first_line);
    this.#slider.max = `${Math.max(0, run.steps.length - 1)}`;
    this.#show(0);
  }

  focus() {
    this.#slider.focus({ preventScroll: true });
  }

  /** @param {number} wanted */
  #show(wanted) {
    const { steps, first_line, ending, printed, line: faulty } = this.#run;
    const at = Math.max(0, Math.min(wanted, steps.length - 1));
    const [step, isLast] = [steps.at(at), at >= steps.length - 1];
    const line = (isLast && faulty) || (step?.line ?? 0);
    const where = step ? `step ${at + 1} of ${steps.length}, line ${line} in ${step.function}` : "";
    this.#slider.value = `${at}`;
    set(this.#slider, "aria-valuetext", where || null);
    write(this.#where, where);
    this.#code.mark(line - first_line + 1, isLast && faulty ? "faulty" : "running");
    const before = new Map(at ? steps[at - 1].variables : step?.variables);
    const variables = (step?.variables ?? []).flatMap(([name, value]) => [
      make("dt", {}, name),
      make("dd", { "data-changed": before.get(name) !== value }, value),
    ]);
    patch(this.#variables, variables);
    write(this.#ending, isLast ? ending : "");
    write(this.#printed, printed.slice(0, isLast ? undefined : step?.printed));
    set(this.#printed, "hidden", !this.#printed.textContent);
    if (printed) this.#printed.scrollTop = this.#printed.scrollHeight;
  }
}
