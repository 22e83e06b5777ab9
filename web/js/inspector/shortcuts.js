// The keys that move the timeline or answer a question. All others are the game's.

import { byId } from "../dom.js";
import { isComposing, isShortcut, isTyping, listenToKeyboard } from "../keyboard.js";
import { END } from "./timeline.js";

/** @param {import("./inspector.js").Inspector} inspector */
export function listenToShortcuts(inspector) {
  const { timeline, game, guide } = inspector;
  /** @param {number} direction */
  const leap = (direction) => {
    if (inspector.view === "lesson") guide.turn(direction);
    else if (inspector.view === "play")
      timeline.jump(END, game.strip.beside(timeline.key, direction) ?? -1);
  };
  const isChoosing = () => guide.isAsking && !timeline.slider.matches(":focus");
  /** @param {1 | -1} direction */
  const across = (direction) => (isChoosing() ? guide.point(direction) : timeline.move(direction));
  /** @param {1 | -1} direction */
  const down = (direction) =>
    isChoosing() ? guide.point(direction) : timeline.jump(END, timeline.key + direction);
  /** @type {Record<string, () => void>} */
  const shortcuts = {
    ArrowLeft: () => across(-1),
    ArrowRight: () => across(1),
    ArrowUp: () => down(-1),
    ArrowDown: () => down(1),
    PageUp: () => leap(-1),
    PageDown: () => leap(1),
    Home: () => timeline.jump(0),
    End: () => timeline.jump(END),
    " ": () => timeline.toggle(),
    "?": () => byId("help", HTMLDialogElement).showModal(),
  };
  let isByPointer = false; // Whoever clicked a button does not expect Space to press it again.
  addEventListener("pointerdown", () => {
    isByPointer = true;
  });
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const { key } = event;
    isByPointer &&= key !== "Tab" && !(isChoosing() && key.startsWith("Arrow"));
    if (isShortcut(event) || isComposing(event) || isTyping()) return;
    if (!Object.hasOwn(shortcuts, key)) {
      // The game takes the focus with each key, so out of play it gets only a letter to begin with.
      if (inspector.view === "play" || inspector.opening.length) return;
      const isAnswer = guide.choose(key) || guide.isAsking;
      if (isAnswer || !/^\p{L}$/u.test(key)) event.stopImmediatePropagation();
      return;
    }
    event.stopImmediatePropagation(); // Neither Space nor ? is for the game.
    if (inspector.view === "menu" ? key !== "?" : !isByPointer && isForControl(key)) return;
    event.preventDefault();
    shortcuts[key]();
  };
  addEventListener("keydown", listener);
  listenToKeyboard((key) => inspector.type(key));
}

/**
 * Return whether the focused control has a use of its own for a key.
 * @param {string} key
 */
function isForControl(key) {
  if (key === " ") return !!document.querySelector(":is(button, select, [type=checkbox]):focus");
  const isVertical = key === "ArrowUp" || key === "ArrowDown";
  return isVertical && !!document.querySelector(":is(select, .scrolls):focus");
}
