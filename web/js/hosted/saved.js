// What this browser keeps for the server, which keeps nothing. Python says what that is.

import { tr } from "../sentences.js";
import { dateOrId, store, storedNames, storedText, today } from "../storage.js";

const FEW = 50; // games, which all go in the hello
const FRAME_BYTES = 60_000;
const DAY_MS = 86_400_000;

export class SavedTexts {
  /** @type {Map<string, {text: string, replaced: string[]}>} what the storage has not yet taken */
  #waiting = new Map();

  /** @param {(trouble: string) => void} warn is given "" once saving works again */
  constructor(warn) {
    this.warn = warn;
  }

  /**
   * Return the hello's `storage`. Of many games it has only those that a first frame may need.
   * @param {string} [bookmarked] the date or id of the game to resume
   * @returns {{storage: Record<string, string>, known?: string[]}}
   */
  first(bookmarked = "") {
    const names = this.#names("");
    const games = names.filter((it) => it.startsWith("game "));
    const others = names.filter((it) => it.startsWith("setting ") || it === "balance");
    const yesterday = new Date(Date.parse(today()) - DAY_MS).toISOString().slice(0, 10);
    const known = games.length > FEW ? [today(), yesterday, bookmarked] : undefined;
    const damaged = names.filter((name) => name.startsWith("damaged ")); // Some may be restored.
    const sent = [...others, ...damaged.slice(0, FEW), ...(known ? having(games, known) : games)];
    return { storage: { ...Object.fromEntries(this.#entries(sent)), ...this.unsaved() }, known };
  }

  /**
   * Return the frames that answer the server's question about the other games.
   * @param {{having?: string[], part?: string, lacking?: string[]}} question
   */
  lookUp(question) {
    const names = this.#names("game ", question.part, question.lacking);
    if (question.having) return frames(this.#entries(having(names, question.having)));
    return frames(question.lacking?.length ? this.#entries(names) : names.map((it) => [it, null]));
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
   * Return the stored names, without those that a waiting text replaces.
   * @param {Parameters<typeof storedNames>} given
   */
  #names(...given) {
    const replaced = new Set([...this.#waiting.values()].flatMap((entry) => entry.replaced));
    try {
      return storedNames(...given).filter((name) => !replaced.has(name));
    } catch (error) {
      this.#cannot(error);
      return [];
    }
  }

  /**
   * @param {string[]} names
   * @returns {[string, string][]}
   */
  #entries(names) {
    return names.map((name) => [name, storedText(name)]);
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
 * Return the entries in lists that each fit a frame, and an empty one for the end.
 * @param {[string, string | null][]} entries
 * @returns {object[]}
 */
function frames(entries) {
  if (!entries.length) return [[]];
  if (new TextEncoder().encode(JSON.stringify(entries)).length <= FRAME_BYTES) return [entries, []];
  if (entries.length === 1) return [[]]; // No game is so long.
  const half = entries.length >> 1;
  return [...frames(entries.slice(0, half)).slice(0, -1), ...frames(entries.slice(half))];
}
