// Starts the hash bench, and keeps its form, its address and its results in step.

import { byId, make, set, write } from "../dom.js";
import { Address } from "../inspector/address.js";
import { ready } from "../offline.js";
import { Host, messageOf } from "../runtime.js";
import { drawLetIn, drawReport, grouped } from "./results.js";

/** @import { Preset, Report } from "./report.d.ts" */

const PAUSE_MS = 250; // in the typing, so that half a number is not refused

export async function start() {
  const bench = new Bench(await Host.start("hashes.romfs", "hashes", "HashBench"));
  addEventListener("hashchange", () => bench.followAddress());
  for (const link of byId("moduli").querySelectorAll("a")) {
    // Its table is out of sight. The browser takes the focus away as it follows a link.
    link.addEventListener("click", () => setTimeout(() => byId("settings-title").focus()));
  }
  bench.followAddress();
  ready();
}

class Bench {
  size = byId("size", HTMLInputElement);
  slider = byId("slider", HTMLInputElement); // the size's logarithm
  base = byId("base", HTMLInputElement);
  via = byId("via", HTMLInputElement);
  address = new Address();
  timer = 0; // There is only one, so a new setting ends the work on the last.

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    /** @type {Preset[]} */
    this.presets = host.ask("presets");
    for (const preset of this.presets) {
      const button = make("button", { type: "button", class: "button" }, preset.name);
      button.addEventListener("click", () => {
        this.#fill(grouped(preset.size), grouped(preset.base), preset.via);
        this.#changed(0);
      });
      byId("presets").append(button);
    }
    byId("settings").addEventListener("input", ({ target }) => {
      if (target === this.slider) this.size.value = grouped(2 ** this.slider.valueAsNumber);
      this.#changed(target === this.size || target === this.base ? PAUSE_MS : 0);
    });
  }

  followAddress() {
    const [fields, ours] = [new URLSearchParams(location.hash.slice(1)), this.presets[0]];
    /** @param {"size" | "base"} name */
    const field = (name) => {
      const text = fields.get(name) ?? String(ours[name]);
      return /^\d{1,9}$/.test(text) ? grouped(Number(text)) : text;
    };
    this.address.abandon();
    this.#fill(field("size"), field("base"), fields.get("via") === "slots");
    this.#show();
  }

  /**
   * @param {string} size
   * @param {string} base
   * @param {boolean} via
   */
  #fill(size, base, via) {
    [this.size.value, this.base.value, this.via.checked] = [size, base, via];
  }

  /** @param {number} delay */
  #changed(delay) {
    /** @param {HTMLInputElement} field */
    const plain = (field) => field.value.trim().replace(/\b[, ](?=\d{3}\b)/g, "");
    const via = this.via.checked && { via: "slots" };
    this.address.keep({ size: plain(this.size), base: plain(this.base), ...via });
    set(byId("results"), "aria-busy", "true");
    this.#later(() => this.#show(), delay);
  }

  #show() {
    clearTimeout(this.timer);
    /** @type {Report | undefined} */
    let report;
    let problem = "";
    try {
      report = this.host.ask("show", this.size.value, this.base.value, this.via.checked);
    } catch (error) {
      problem = messageOf(error);
    }
    write(byId("problem"), problem);
    for (const field of [this.size, this.base]) {
      set(field, "aria-invalid", String(problem.startsWith(`The ${field.id} `)));
    }
    this.#markPreset(report);
    byId("results").hidden = byId("factors").hidden = !report;
    if (!report) return;
    // Small sizes have several notches each, and the slider must be able to leave them.
    if (Math.round(2 ** this.slider.valueAsNumber) !== report.size) {
      this.slider.valueAsNumber = Math.log2(report.size);
    }
    set(this.slider, "aria-valuetext", grouped(report.size));
    set(byId("results"), "aria-busy", "true");
    drawReport(report);
    this.#count(report);
  }

  /** @param {Report | undefined} report */
  #markPreset(report) {
    const chosen = this.presets.find(
      ({ size, base, via }) =>
        size === report?.size && base === report.base && via === this.via.checked,
    );
    for (const [index, button] of [...byId("presets").children].entries()) {
      set(button, "aria-pressed", String(this.presets[index] === chosen));
    }
    write(byId("note"), chosen?.note ?? "");
  }

  /**
   * Count the non-words in short pieces, between which the page takes keys.
   * @param {Report} report
   */
  #count(report) {
    this.#later(() => {
      const count = this.host.ask("let_in");
      if (count === null) return this.#count(report);
      drawLetIn(report, count);
      set(byId("results"), "aria-busy", "false");
    });
  }

  /** @param {() => void} action */
  #later(action, delay = 0) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}
