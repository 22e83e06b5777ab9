// The dialog that shows whichever screen is open, and turns its keys and fields into commands.

import { byId, set, write } from "../dom.js";
import { isComposing, isShortcut, latinKey } from "../keyboard.js";
import { patch } from "../patch.js";
import { drawButton, drawShape } from "./shapes.js";

/** @import { Command, Shape, State } from "./types.d.ts" */

/** @type {Record<string, Command>} */
const UP_AND_DOWN = { ArrowUp: ["select", -1], ArrowDown: ["select", 1] };
/** @type {Record<string, Command>} */
const SIDEWAYS = { ArrowLeft: ["cycle", -1], ArrowRight: ["cycle", 1] };
/** @type {Record<string, Command>} */
const BY_MONTHS = { "-": ["leap", -1], "+": ["leap", 1], "<": ["leap", -1], ">": ["leap", 1] };
/** @type {Record<Shape["shape"], Record<string, Command>>} */
const KEYS = {
  list: UP_AND_DOWN,
  form: {},
  text: SIDEWAYS,
  calendar: { ...UP_AND_DOWN, ...SIDEWAYS, ...BY_MONTHS },
  row: {
    ArrowLeft: ["select", -1],
    ArrowRight: ["select", 1],
    ArrowUp: ["cycle", 1],
    ArrowDown: ["cycle", -1],
    Backspace: ["rub_out", 1],
  },
};

export class ScreenDialog {
  name = "";
  /** @type {Shape | null} */
  shape = null;
  dialog = byId("screen", HTMLDialogElement);

  /** @param {(...command: Command) => void} run */
  constructor(run) {
    this.run = run;
    this.dialog.addEventListener("keydown", (event) => this.#pressed(event));
    this.dialog.addEventListener("paste", ({ clipboardData }) => {
      if (this.shape?.shape === "row") run("write", clipboardData?.getData("text").slice(0, 1024));
    });
    this.dialog.addEventListener("input", ({ target }) => this.#changed(target));
    this.dialog.addEventListener("focusin", ({ target }) => {
      const { index, cursor } = /** @type {HTMLElement} */ (target).dataset;
      if (index && cursor === undefined) run("point", Number(index));
    });
    this.dialog.addEventListener("close", () => {
      if (!this.dialog.open && this.name) run("close");
    });
  }

  /**
   * Show the open screen, or close the dialog if there is none.
   * @param {State} state
   */
  draw({ screen, shape, is_from_menu }) {
    const [isNew, before] = [screen !== this.name, this.shape];
    [this.name, this.shape] = [screen, shape];
    if (isNew) this.#furnish(screen);
    if (!shape) return this.dialog.close();
    const focused = document.activeElement;
    const wasOnEntry = focused?.matches("[data-cursor], #more");
    write(byId("screen-title"), shape.title);
    set(byId("back"), "hidden", !is_from_menu);
    patch(byId("shape"), drawShape(shape));
    patch(byId("buttons"), shape.buttons.map(drawButton));
    for (const field of this.dialog.querySelectorAll("[data-value]")) fill(field);
    if (isNew) this.#open(shape);
    else if (!focused?.isConnected || (wasOnEntry && placeOf(shape) !== placeOf(before))) {
      this.#focus(shape.shape === "row" ? "[data-cursor], .primary" : "[data-cursor]");
    }
  }

  /**
   * Select a text, and return whether the screen has it on show.
   * @param {string} text
   */
  select(text) {
    const shown = [...this.dialog.querySelectorAll(".blocks a")];
    const element = shown.find((candidate) => candidate.textContent === text);
    if (element) getSelection()?.selectAllChildren(element);
    return !!element;
  }

  /**
   * Clear the last screen away, and show whatever the page itself has beside this one.
   * @param {string} screen
   */
  #furnish(screen) {
    for (const id of ["shape", "buttons"]) byId(id).replaceChildren();
    for (const part of this.dialog.querySelectorAll("[data-beside]")) {
      set(part, "hidden", part.getAttribute("data-beside") !== screen);
    }
  }

  /** @param {Shape} shape */
  #open(shape) {
    if (!this.dialog.open) this.dialog.showModal();
    this.dialog.scrollTop = 0;
    // A phone opens a select that is given the focus, so a form of choices begins at its title.
    const isUntouched = shape.shape === "form" && !shape.cursor;
    this.#focus(isUntouched ? "input[data-cursor]" : "[data-cursor], .primary");
    this.dialog.querySelector("[data-cursor]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} selector */
  #focus(selector) {
    /** @type {HTMLElement | null} */
    const element = this.dialog.querySelector(selector);
    (element ?? byId("screen-title")).focus();
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    if (isShortcut(event) || isComposing(event)) return;
    const command = this.shape && commandFor(event, this.shape);
    // A key that is held down moves the cursor, but answers nothing.
    const isHeld = event.repeat && (event.key === "Enter" || event.key.length === 1);
    if (isHeld && event.key === "Enter") event.preventDefault();
    if (!command) return;
    event.preventDefault();
    event.stopPropagation(); // The dialog may close, and then the key would reach the board.
    if (isHeld && command[0] !== "leap") return;
    this.run(...command);
    if (event.key.startsWith("Arrow") && this.shape && "cursor" in this.shape) {
      this.#focus("[data-cursor]");
    }
  }

  /** @param {EventTarget | null} field */
  #changed(field) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) return;
    if (field.name) this.run("set", field.name, field.value);
    if (field.id === "pages") this.run("cycle", Number(field.value) - Number(field.dataset.value));
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {Shape} shape
 * @returns {Command | undefined}
 */
function commandFor(event, shape) {
  const { key, target } = event;
  if (key === "Escape") return ["close"];
  if (target instanceof HTMLInputElement) return key === "Enter" ? ["pick"] : undefined;
  if (target instanceof HTMLSelectElement) return;
  if (shape.shape === "row" && key.length === 1 && key !== " ") return ["write", latinKey(event)];
  if (key === "Enter" && target instanceof Element && target.matches(".tile")) return ["pick"];
  const names = [key.toLowerCase()];
  if (latinKey(event) !== "y") names.push(latinKey(event)); // The Russian for "no" begins there.
  /** @param {{key?: string}} owner */
  const hasKey = (owner) => !!owner.key && names.includes(owner.key.toLowerCase());
  const index = shape.shape === "list" ? shape.items.findIndex(hasKey) : -1;
  if (index >= 0) return ["tap", index];
  const isPaged = shape.shape !== "text" || shape.pages.length > 1;
  return shape.buttons.find(hasKey)?.command ?? (isPaged ? KEYS[shape.shape][key] : undefined);
}

/**
 * Return something that changes whenever the cursor moves.
 * @param {Shape | null} shape
 */
function placeOf(shape) {
  if (shape?.shape === "calendar") return `${shape.cursor} ${shape.month}`;
  return (shape?.shape === "list" || shape?.shape === "row") && shape.cursor;
}

/**
 * Give a field its value. One that has it already keeps its caret, or stays open.
 * @param {Element} element
 */
function fill(element) {
  const field = /** @type {HTMLInputElement | HTMLSelectElement} */ (element);
  const value = field.dataset.value ?? "";
  if (field.value !== value) field.value = value;
}
