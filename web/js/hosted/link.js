// The connection to the server, made again whenever it is lost.

import { tr } from "../sentences.js";

const LONGEST_WAIT_MS = 5000;
const FULL = 1013;
/** @type {Record<number, string>} the endings after which to wait for the player */
const RESTS = {
  1000: "You have left the game. Press any key to come back.",
  1008: "The server refused this page. Reload it, or try again.",
  4000: "Disconnected while you were away. Press any key to go on.",
};

export class Link {
  /** @type {WebSocket | null} */
  socket = null;
  failures = 0;
  timer = 0;
  resting = false;

  /**
   * @param {object} page
   * @param {() => object} page.hello
   * @param {(bytes: Uint8Array) => void} page.output
   * @param {(message: any) => void} page.message
   * @param {(status: string, resting: boolean) => void} page.status
   */
  constructor(page) {
    this.page = page;
  }

  connect() {
    clearTimeout(this.timer);
    this.socket?.close();
    this.resting = false;
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...this.page.hello() }));
    socket.onmessage = ({ data }) => {
      if (typeof data === "string") return this.page.message(JSON.parse(data));
      this.failures = 0;
      this.page.output(new Uint8Array(data));
    };
    socket.onclose = ({ code }) => socket === this.socket && this.#closed(code);
  }

  /** @param {Uint8Array<ArrayBuffer> | object} frame terminal bytes, or a message */
  send(frame) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(frame instanceof Uint8Array ? frame : JSON.stringify(frame));
  }

  /** @param {number} code */
  #closed(code) {
    this.resting = code in RESTS;
    const trying = code === FULL ? "The server is full. Waiting for a place…" : "Reconnecting…";
    this.page.status(tr(RESTS[code] ?? trying), this.resting);
    if (this.resting) return;
    // The jitter keeps a restarted server's players from all returning at once.
    const wait = Math.min(LONGEST_WAIT_MS, 200 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.timer = setTimeout(() => this.connect(), wait);
  }
}
