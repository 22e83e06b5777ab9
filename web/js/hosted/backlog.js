// The keys that the game has not read yet. A new connection sends them again.

const MAX_KEYS = 200;
const STALE_MS = 10_000;

export class Backlog {
  /** @type {{text: string, bytes: Uint8Array<ArrayBuffer>, time: number}[]} */
  keys = [];
  /** How many bytes this connection's game had read before the first of them. */
  start = 0;

  /**
   * Note a key, and return its bytes, or null if too many are waiting.
   * @param {string} text
   */
  add(text) {
    if (this.keys.length === MAX_KEYS) return null;
    // The server drops NULs, and so would never count them as read.
    const bytes = new TextEncoder().encode(text.replaceAll("\0", ""));
    this.keys.push({ text, bytes, time: Date.now() });
    return bytes;
  }

  /** @param {number} read how many bytes the game has read on this connection */
  confirm(read) {
    while (this.keys.length && this.start + this.keys[0].bytes.length <= read) {
      this.start += this.keys[0].bytes.length;
      this.keys.shift();
    }
  }

  /** Return what to send a new game. An Enter from long ago must not cost a turn. */
  again() {
    const stale = this.keys.findIndex(
      (key) => key.text === "\r" && Date.now() - key.time > STALE_MS,
    );
    if (stale >= 0) this.keys.length = stale;
    this.start = 0;
    return this.keys.map((key) => key.bytes);
  }

  clear() {
    this.keys = [];
  }
}
