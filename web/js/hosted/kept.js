// The history that this browser keeps for the server, which keeps none.

import { store, storedNames, storedText } from "../storage.js";

const MAX_BYTES = 5_900_000; // The server's cap on a hello, less room for the rest of it.
const MAX_RECORDS = 20_000;

export class Kept {
  /** @type {Map<string, string>} what the storage would not take, so that a reconnect has it */
  unsaved = new Map();
  /** @type {string[]} the names of the records in the last hello */
  sent = [];

  /** @param {(trouble: string) => void} warn */
  constructor(warn) {
    this.warn = warn;
  }

  /** Return the hello's `records`, `settings` and `balance`. */
  history() {
    const settings = this.#names("setting ").map((name) => [name.slice(8), this.#text(name)]);
    const records = [];
    this.sent = [];
    let room = MAX_BYTES;
    for (const name of this.#names("game ")) {
      room -= new TextEncoder().encode(this.#text(name)).length + 1;
      if (room < 0 || records.length === MAX_RECORDS) {
        this.warn("You have more saved games than the server takes, so the stats leave some out.");
        break;
      }
      const record = this.#parsed(name);
      if (record === null) continue;
      records.push(record);
      this.sent.push(name);
    }
    const balance = this.#names("balance").length ? this.#parsed("balance") : null;
    return { records, settings: Object.fromEntries(settings), balance };
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {string[]} replaced
   */
  keep(name, text, replaced = []) {
    for (const old of replaced) this.unsaved.delete(old);
    try {
      store(name, text, replaced);
      return true;
    } catch (error) {
      this.unsaved.set(name, text);
      this.#cannot(error);
      return false;
    }
  }

  /**
   * Move an entry out of the way without losing it, and return whether that worked.
   * @param {string} name
   */
  setAside(name) {
    const aside = `damaged ${Date.now().toString(16)} ${name}`;
    this.warn(`Some saved data was damaged. It is kept aside as '${aside}'.`);
    return this.keep(aside, this.#text(name), [name]);
  }

  /** @param {string} name */
  #parsed(name) {
    try {
      return JSON.parse(this.#text(name));
    } catch {
      this.setAside(name);
      return null;
    }
  }

  /** @param {string} start */
  #names(start) {
    const unsaved = [...this.unsaved.keys()].filter((name) => name.startsWith(start));
    try {
      return [...new Set([...unsaved, ...storedNames(start)])];
    } catch (error) {
      this.#cannot(error);
      return unsaved;
    }
  }

  /** @param {string} name */
  #text(name) {
    return this.unsaved.get(name) ?? storedText(name);
  }

  /** @param {unknown} error */
  #cannot(error) {
    this.warn(`Not saving: ${/** @type {Error} */ (error).message}.`);
  }
}
