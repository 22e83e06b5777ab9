// What this browser keeps for the server, which keeps nothing. Python says what that is.

import { tr } from "../sentences.js";
import { store, storedNames, storedText } from "../storage.js";

// The server's caps on a hello, less room for the rest of it.
const MAX_BYTES = 5_900_000;
const MAX_TEXTS = 20_000;

export class SavedTexts {
  /** @type {Map<string, string>} what the storage would not take, so that a reconnect has it */
  unsaved = new Map();

  /** @param {(trouble: string) => void} warn */
  constructor(warn) {
    this.warn = warn;
  }

  /** Return the hello's `storage`. If it cannot all fit, finished games are left out first. */
  all() {
    const texts = new Map(this.unsaved);
    let room = MAX_BYTES;
    try {
      const first = [...storedNames("setting "), ...storedNames("balance")];
      const games = [...storedNames("game ", " open "), ...storedNames("game ").sort()];
      for (const name of new Set([...first, ...games])) {
        const text = texts.get(name) ?? storedText(name);
        room -= new TextEncoder().encode(JSON.stringify([name, text])).length;
        if (room < 0 || texts.size === MAX_TEXTS) {
          this.warn(tr("You have more games than the server takes, so the stats leave some out."));
          break;
        }
        texts.set(name, text);
      }
    } catch (error) {
      this.#cannot(error);
    }
    return Object.fromEntries(texts);
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {string[]} replaced
   */
  keep(name, text, replaced) {
    for (const old of [name, ...replaced]) this.unsaved.delete(old);
    try {
      store(name, text, replaced);
    } catch (error) {
      this.unsaved.set(name, text);
      this.#cannot(error);
    }
  }

  /** @param {unknown} error */
  #cannot(error) {
    this.warn(tr("Not saving: {reason}.", { reason: /** @type {Error} */ (error).message }));
  }
}
