// A real keyboard. A browser composes a dead key with its letter only in a text field, so the
// game takes all its text from one, #typing, which is unseen while it is empty.

import { byId } from "./dom.js";

/** @import { Key } from "./keys.js" */

const HINT_KEY = "/"; // Held down, it would give away one hint after another.
/** @type {Record<string, Key[0] | undefined>} */
const NAMES = { Enter: "enter", Backspace: "backspace", Escape: "escape" };
const INPUT_METHOD_KEY_CODE = 229;

/**
 * Forward keys, text and pastes, unless another field, a dialog or a control wants them.
 * @param {(key: Key) => void} press
 */
export function listenToKeyboard(press) {
  const field = byId("typing", HTMLInputElement);
  const takeText = () => {
    const text = field.value;
    field.value = "";
    for (const character of text) press(["text", character]);
  };
  field.addEventListener("compositionend", takeText);
  field.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) takeText();
  });

  addEventListener("keydown", (event) => {
    const { key, repeat } = event;
    // With Alt, a Mac types letters and accents.
    if (isTyping() || isComposing(event) || (isShortcut(event) && !event.altKey)) return;
    const control = focused("button, a, summary, select, input:not(#typing)");
    const takesEnter = control && !(control instanceof HTMLInputElement);
    if ((key === "Enter" && takesEnter) || (key === " " && control)) return;
    const name = NAMES[key];
    // A dead key leaves the focus where it is, since moving it makes Chromium forget the accent.
    if (!name && [...key].length !== 1) return;
    focusField(); // It gets this key's text, and the next Enter.
    if (name || (key === HINT_KEY && repeat)) event.preventDefault();
    if (name && (!repeat || name === "backspace")) press([name, ""]);
  });

  addEventListener("paste", (event) => {
    if (isTyping()) return;
    event.preventDefault(); // It may open a field, which would then get the text twice.
    press(["paste", event.clipboardData?.getData("text").slice(0, 1024) ?? ""]);
  });
}

/**
 * Give the field the focus, so that it is ready for a word that begins with a dead key.
 * On a touch screen it waits for a real key, and so never disturbs a screen reader there.
 */
export function focusTyping() {
  if (!matchMedia("(pointer: coarse)").matches) focusField();
}

/** A dialog that is closed by a click gives the focus back, but in Chromium not the caret. */
function focusField() {
  const field = byId("typing", HTMLInputElement);
  field.focus({ preventScroll: true });
  if (!field.value) field.select();
}

/** Give the field the focus whenever nothing has it and no text is selected. */
export function keepTypingFocused() {
  const refocus = () => {
    const holder = document.activeElement;
    const isHidden = !holder?.getClientRects().length;
    const isFree = isHidden || holder === document.body || holder === byId("typing");
    if (isFree && !getSelection()?.toString()) focusTyping();
  };
  for (const type of ["click", "keyup"]) addEventListener(type, refocus);
  requestAnimationFrame(refocus); // Taking the focus lays the page out, as the frame must anyway.
}

/** Return whether the keys belong to a dialog, or to a text field other than the game's. */
export function isTyping() {
  const field = focused("input:not([type], #typing), textarea");
  return !!(document.querySelector("dialog[open]") ?? field);
}

/**
 * Return whether a key belongs to a character that is being composed.
 * Safari ends the composition before it reports the last key, which then has only its code.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
}

/**
 * Return whether Ctrl, Alt or Meta is held. Windows reports AltGr as Ctrl and Alt together.
 * @param {KeyboardEvent} event
 */
export function isShortcut({ ctrlKey, altKey, metaKey }) {
  return metaKey || ctrlKey !== altKey;
}

/**
 * Return a key in lower case, or for a letter of another script the Latin one on the same key.
 * @param {KeyboardEvent} event
 */
export function latinKey({ key, code }) {
  const isOtherScript = /^(?!\p{Script=Latin})\p{L}$/u.test(key);
  return (isOtherScript && code.startsWith("Key") ? code.slice("Key".length) : key).toLowerCase();
}

/**
 * Return the focused element, if it is one of these and in no dialog. A dialog that has just been
 * closed keeps the focus until the next frame.
 * @param {string} selector
 */
function focused(selector) {
  return document.querySelector(`:is(${selector}):focus:not(dialog *)`);
}
