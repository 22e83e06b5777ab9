// What this browser keeps for the server, which keeps nothing. Python says what that is.

import { tr } from "../sentences.js";
import { dateOrId, store, storedNames, storedText, today } from "../storage.js";

const HELLO_BYTES = 16_000; // of entries, so that a hello arrives in time on the slowest link
const SHARED_BYTES = 54_000; // of those and of the code in the address, which may be a whole quiz
const FRAME_BYTES = 60_000; // within the server's limit on any message
const DAY_MS = 86_400_000;

export class SavedTexts {
  /** @type {Map<string, {text: string, replaced: string[]}>} what the storage has not yet taken */
  #waiting = new Map();

  /** @param {(trouble: string) => void} warn is given "" once saving works again */
  constructor(warn) {
    this.warn = warn;
  }

  /**
   * Return the hello's share of the storage. If the games do not all fit, it has those that a
   * first frame may need, and `known` names their dates and ids. The server looks up the rest.
   * @param {string} [bookmarked] the date or id of the game to resume
   * @param {number} [taken] the bytes of the code in the address
   * @returns {{storage: Record<string, string>, known?: string[]}}
   */
  forHello(bookmarked = "", taken = 0) {
    /** @type {Record<string, string>} */
    const storage = {};
    let room = Math.min(HELLO_BYTES, SHARED_BYTES - taken);
    /** @type {(names: string[]) => boolean} adds all of these entries if they fit, or else none */
    const add = (names) => {
      let left = room;
      for (const name of names) {
        left -= sizeOf([name, this.#text(name)]);
        if (left < 0) return false;
      }
      Object.assign(storage, Object.fromEntries(this.#entries(names)));
      room = left;
      return true;
    };

    const names = this.#names("");
    for (const name of names) if (name.startsWith("setting ") || name === "balance") add([name]);
    const games = names.filter((name) => name.startsWith("game "));
    const yesterday = new Date(Date.parse(today()) - DAY_MS).toISOString().slice(0, 10);
    const likely = [today(), yesterday, bookmarked];
    const few = having(games, likely);
    const known = add(games) ? undefined : likely.filter((which) => add(having(few, [which])));
    // The server brings back any of these that it can read.
    for (const name of names) if (name.startsWith("damaged ")) add([name]);
    return { storage, known };
  }

  /**
   * Return the frames that answer the server's question about the other games.
   * @param {{having?: string[], part?: string, lacking?: string[]}} question
   */
  lookUp(question) {
    const names = this.#names("game ", question.part, question.lacking);
    if (question.having) return frames(this.#entries(having(names, question.having)));
    if (question.lacking?.length) return frames(this.#entries(names));
    return frames(names.map((name) => [name, null]));
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {string[]} replaced
   */
  keep(name, text, replaced) {
    // What a waiting text was to replace is still in the storage, and now goes with this one.
    const older = [name, ...replaced].flatMap((old) => this.#waiting.get(old)?.replaced ?? []);
    for (const old of replaced) this.#waiting.delete(old);
    this.#waiting.set(name, { text, replaced: [...replaced, ...older] });
    this.saveWaiting();
  }

  /** Store whatever is waiting, as far as the storage takes it. */
  saveWaiting() {
    if (!this.#waiting.size) return;
    for (const [name, { text, replaced }] of this.#waiting) {
      try {
        store(name, text, replaced);
        this.#waiting.delete(name);
      } catch (error) {
        this.#cannot(error);
      }
    }
    if (!this.#waiting.size) this.warn("");
  }

  /** Return the texts that are waiting, by name. */
  unsaved() {
    return Object.fromEntries([...this.#waiting].map(([name, { text }]) => [name, text]));
  }

  /**
   * Return the names as `storedNames` would, had the storage taken every waiting text.
   * @param {string} start
   * @param {string[]} lacking
   */
  #names(start, part = "", lacking = []) {
    const waiting = [...this.#waiting.keys()]
      .filter((name) => name.startsWith(start) && name.includes(part))
      .filter((name) => !lacking.some((piece) => this.#text(name).includes(piece)));
    const replaced = new Set(
      [...this.#waiting].flatMap(([name, entry]) => [name, ...entry.replaced]),
    );
    try {
      return [
        ...waiting,
        ...storedNames(start, part, lacking).filter((name) => !replaced.has(name)),
      ];
    } catch (error) {
      this.#cannot(error);
      return waiting;
    }
  }

  /** @param {string} name */
  #text(name) {
    return this.#waiting.get(name)?.text ?? storedText(name);
  }

  /**
   * @param {string[]} names
   * @returns {[string, string][]}
   */
  #entries(names) {
    return names.map((name) => [name, this.#text(name)]);
  }

  /** @param {unknown} error */
  #cannot(error) {
    this.warn(tr("Not saving: {reason}.", { reason: /** @type {Error} */ (error).message }));
  }
}

/**
 * Return the names of the games that have one of these dates or ids.
 * @param {string[]} names
 * @param {string[]} values
 */
function having(names, values) {
  const wanted = new Set(values);
  return names.filter((name) => wanted.has(dateOrId(name)));
}

/**
 * Return how many bytes a value takes as JSON.
 * @param {unknown} value
 */
function sizeOf(value) {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/**
 * Return the entries in lists that each fit a frame, and an empty one for the end.
 * @param {[string, string | null][]} entries
 * @returns {object[]}
 */
function frames(entries) {
  if (!entries.length) return [[]];
  if (sizeOf(entries) <= FRAME_BYTES) return [entries, []];
  if (entries.length === 1) return [[]]; // It is too long to be a game, so it is left out.
  const half = entries.length >> 1;
  return [...frames(entries.slice(0, half)).slice(0, -1), ...frames(entries.slice(half))];
}
