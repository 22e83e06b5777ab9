/**
 * Return the page's element with this id.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page lacks #${id}.`);
  return /** @type {T} */ (element);
}

/**
 * Make an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) set(element, name, value);
  element.append(...children);
  return element;
}

/**
 * Set an attribute, or remove it for false, null or undefined. An unchanged one is left alone.
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | null | undefined} value
 */
export function set(element, name, value) {
  const text = value === true ? "" : value === false ? null : (value?.toString() ?? null);
  if (element.getAttribute(name) === text) return;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

/**
 * Set an element's text, unless it has that text already.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Put text on the clipboard, and return whether that worked.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false; // There is no clipboard on plain HTTP, and permission can be refused.
  }
}

/**
 * Show a text, selected, where there is no clipboard to put it on.
 * @param {string} text
 */
export function offerToCopy(text) {
  const field = byId("share-text", HTMLTextAreaElement);
  field.value = text;
  field.rows = Math.min(14, text.split("\n").length + 2);
  byId("sharing", HTMLDialogElement).showModal();
  field.focus();
  field.select();
}

/** Return the challenge code in the address, or "". */
export function codeInAddress() {
  return location.hash.slice(1);
}

/** Return whether that is a whole quiz. */
export function isQuizInAddress() {
  return /^quiz\d+-/i.test(codeInAddress());
}

/** Return what this tab had open before a reload, or "". */
export function bookmark() {
  return typeof history.state === "string" ? history.state : "";
}

/** Return the page's address, as a friend should get it. */
export function address() {
  return location.origin + location.pathname;
}

/**
 * Note in the tab's history what is open, and in the address the code by which it was opened.
 * @param {string} text
 * @param {string} code
 */
export function keepBookmark(text, code) {
  const hash = code ? `#${code}` : "";
  if (text === history.state && hash === location.hash) return;
  history.replaceState(text, "", location.pathname + location.search + hash);
}

/**
 * Return the draft that this tab had before a reload or a return, or null.
 * A link that has just been followed has no bookmark, and starts afresh.
 * @returns {object | null}
 */
export function draft() {
  try {
    return bookmark() ? JSON.parse(sessionStorage[draftName()]) : null;
  } catch {
    return null; // There is none, or the storage is blocked.
  }
}

/**
 * Keep what is on show but in no record: see wordglass/core/ui/drafts.py.
 * It changes with every key, and Safari limits how often the tab's history may be written.
 * @param {object} draft
 */
export function keepDraft(draft) {
  try {
    sessionStorage[draftName()] = JSON.stringify(draft);
  } catch {} // The storage is blocked, which the game says.
}

function draftName() {
  return `wordglass draft ${location.pathname}`;
}
