// A step of a game on the page: the panel in focus or all of them, the source and the call tree.

import { byId, set, write } from "../dom.js";
import { patch } from "../patch.js";
import * as draw from "./panels.js";
import { Source } from "./source.js";
import { Tree } from "./tree.js";

/** @typedef {import("./scene.js").Scene} Scene */

const LARGE = matchMedia("(min-width: 85rem) and (min-height: 48rem)");
/** @type {Record<string, [draw: (data: any) => HTMLElement, until: string]>} */
const PANELS = {
  input: [draw.inputPanel, "Runs for every key."],
  checks: [draw.checksPanel, "Runs when a guess is entered."],
  hash: [draw.hashPanel, "Runs when a whole word is entered."],
  passes: [draw.passesPanel, "Runs when a guess has been accepted."],
  stdout: [draw.stdoutPanel, "Runs last, when the game has had the key."],
  screen: [draw.summaryPanel, "Type a letter to see where it goes."],
};

export class Stages {
  /** @type {Record<string, string>} what each panel was last drawn from */
  drawn = {};
  /** @type {Scene | undefined} */
  scene;
  /** @type {Record<string, number>} */
  starts = {};
  key = 0;
  source = new Source(byId("source"));

  /**
   * @param {import("../runtime.js").Host} host
   * @param {(step: number) => void} go
   */
  constructor(host, go) {
    this.host = host;
    this.tree = new Tree(byId("tree"), (...call) => host.ask("branch", this.key, ...call), go);
    byId("bench").addEventListener("click", ({ target }) => {
      const { goes, shows } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
      if (shows) this.#showOutput();
      if (!goes) return;
      set(byId("calls"), "aria-pressed", "false");
      go(this.starts[goes]);
    });
    for (const toggle of [byId("calls"), byId("overview")]) {
      toggle.addEventListener("click", () => {
        set(toggle, "aria-pressed", `${!isPressed(toggle.id)}`);
        this.redraw();
      });
    }
    LARGE.addEventListener("change", () => this.redraw());
  }

  /** @param {string} says what to do with a game that has had no key */
  clear(says) {
    [this.scene, this.starts, this.drawn] = [undefined, {}, {}];
    write(byId("says"), says);
    byId("tree").replaceChildren();
    set(byId("calls"), "aria-pressed", "false");
    this.source.clear();
    this.redraw();
  }

  /**
   * @param {number} key
   * @param {Scene} scene
   * @param {Record<string, number>} starts
   */
  show(key, scene, starts) {
    [this.key, this.scene, this.starts] = [key, scene, starts];
    write(byId("says"), scene.says);
    this.source.follow(scene.position);
    this.redraw();
  }

  redraw() {
    const { scene } = this;
    const focus = scene?.focus ?? "screen";
    const isFreePlay = byId("page").dataset.view === "play";
    const isOverview = LARGE.matches && isPressed("overview") && isFreePlay;
    const hasTree = isOverview || (isPressed("calls") && isFreePlay);
    byId("overview").hidden = !LARGE.matches || !isFreePlay;
    set(byId("bench"), "data-overview", isOverview);
    set(byId("bench"), "data-focus", hasTree && !isOverview ? "tree" : focus);
    for (const id of ["source", "says"]) set(byId(id), "data-stage", byId(focus).dataset.stage);
    for (const button of byId("stages").querySelectorAll("[data-goes]")) {
      const panel = button.getAttribute("data-goes") ?? "";
      set(button, "aria-current", panel === focus && "step");
      set(button, "disabled", !(panel in this.starts));
    }
    for (const id of Object.keys(PANELS)) {
      set(byId(id), "aria-current", id === focus && "step");
      byId(id).hidden = isOverview ? id === "screen" : hasTree || id !== focus;
      if (!byId(id).hidden) this.#drawPanel(id);
    }
    byId("tree-card").hidden = !hasTree;
    if (!hasTree || !scene) return;
    if (this.#isStale("tree", this.key)) this.tree.draw(this.host.ask("tree", this.key));
    this.tree.follow(scene.position);
  }

  /** @param {string} id */
  #drawPanel(id) {
    const panels = /** @type {Record<string, unknown> | undefined} */ (this.scene?.panels);
    const [data, [picture, until]] = [id === "screen" ? panels : panels?.[id], PANELS[id]];
    if (!this.#isStale(id, data ?? null)) return;
    patch(byId(id).children[1], [data ? picture(data) : draw.notePanel(until)]);
  }

  /**
   * Return whether a part was last drawn from other data, and note that it now has these.
   * @param {string} part
   * @param {unknown} data
   */
  #isStale(part, data) {
    const before = this.drawn[part];
    this.drawn[part] = JSON.stringify(data);
    return before !== this.drawn[part];
  }

  #showOutput() {
    const pieces = this.host.ask("pieces", this.key);
    const none = draw.notePanel("Nothing changes, so nothing is written.");
    byId("all-pieces").replaceChildren(pieces.length ? draw.piecesList(pieces) : none);
    byId("output", HTMLDialogElement).showModal();
  }
}

/** @param {string} id */
function isPressed(id) {
  return byId(id).getAttribute("aria-pressed") === "true";
}
