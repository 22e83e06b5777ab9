// The connection to the server, made again whenever it is lost.

import { N_, tr } from "../sentences.js";
import { Backlog } from "./backlog.js";

const PROTOCOL = 2;
const LONGEST_WAIT_MS = 5000;
const STALL_MS = 4000; // of silence where an answer is due, before we say so
const ABANDON_MS = 10_000; // of further silence, before we try another connection
const SLOWEST_BYTES_PER_MS = 2; // We also allow time for our answers to lookups to arrive.
const [QUIT, REFUSED, CRASHED, FULL, IDLE, TAKEN_OVER] = [1000, 1008, 1011, 1013, 4000, 4001];

/** @typedef {"up" | "trying" | "stalled" | "resting" | "left"} Phase */
/** @type {Record<number, [Phase, string]>} what follows each way of closing */
const ENDINGS = {
  [QUIT]: ["left", N_("You have left the game. Press any key to come back.")],
  [REFUSED]: ["resting", N_("The server refused this page. Reload it, or try again.")],
  [FULL]: ["trying", N_("The server is full. Waiting for a place…")],
  [IDLE]: ["resting", N_("Disconnected while you were away. Just type to go on.")],
  [TAKEN_OVER]: [
    "resting",
    N_("The server is full, and your other tab has your place. Type to go on."),
  ],
};

export class Link {
  /** @type {WebSocket | null} */
  socket = null;
  /** @type {Phase} */
  phase = "trying";
  /** Whether a game has answered on this socket. */
  isJoined = false;
  /** Whether the game was over when it last answered, on any socket. */
  wasOver = false;
  backlog = new Backlog();
  seat = ownSeat();
  /** The length of all that was sent since the last answer. */
  unanswered = 0;
  failures = 0;
  timer = 0;

  /**
   * @param {object} page
   * @param {() => object} page.hello
   * @param {(bytes: Uint8Array) => void} page.output
   * @param {(message: any) => void} page.message
   * @param {(phase: Phase, status: string) => void} page.changed
   * @param {() => void} page.rejected is called if the last hello may be what ended the game
   */
  constructor(page) {
    this.page = page;
  }

  /** Whether it is up to the player to connect again. */
  get isResting() {
    return this.phase === "resting" || this.phase === "left";
  }

  connect() {
    this.socket?.close();
    this.isJoined = false;
    this.unanswered = 0;
    if (this.isResting) this.#enter("trying", tr("Reconnecting…"));
    const address = new URL(`ws?seat=${this.seat}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.send({ type: "hello", protocol: PROTOCOL, ...this.page.hello() });
    socket.onmessage = ({ data }) => {
      if (typeof data !== "string") return this.page.output(new Uint8Array(data));
      const message = JSON.parse(data);
      if (message.type === "state") this.#answered(message.read, message.share !== null);
      this.page.message(message);
    };
    socket.onclose = ({ code }) => socket === this.socket && this.#closed(code);
    this.#awaitAnswer();
  }

  /** Say a new hello, unless the next one is up to the player. */
  renew() {
    if (!this.isResting) this.connect();
  }

  /**
   * Send a key now, or as soon as there is a game to read it.
   * @param {string} text
   */
  type(text) {
    const bytes = this.backlog.add(text);
    if (this.isResting) this.connect();
    if (!bytes || !this.isJoined) return;
    this.send(bytes);
    if (this.backlog.keys.length === 1) this.#awaitAnswer();
  }

  /** @param {Uint8Array<ArrayBuffer> | object} frame terminal bytes, or a message */
  send(frame) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    const data = frame instanceof Uint8Array ? frame : JSON.stringify(frame);
    this.unanswered += data.length;
    this.socket.send(data);
  }

  /**
   * @param {number} read how many bytes of our keys the game has read
   * @param {boolean} isOver
   */
  #answered(read, isOver) {
    if (!this.isJoined) {
      // Keys that were typed for a game in progress would be commands in a finished one.
      if (isOver && !this.wasOver) this.backlog.clear();
      for (const bytes of this.backlog.again()) this.send(bytes);
    }
    this.isJoined = true;
    this.wasOver = isOver;
    this.failures = 0;
    this.unanswered = 0;
    this.backlog.confirm(read);
    clearTimeout(this.timer);
    if (this.backlog.keys.length) this.#awaitAnswer();
    if (this.phase !== "up") this.#enter("up", "");
  }

  #awaitAnswer() {
    this.#after(STALL_MS, () => {
      const sending = this.unanswered / SLOWEST_BYTES_PER_MS;
      const why =
        sending > ABANDON_MS
          ? tr("Sending your past games to the server…")
          : tr("The server is not answering. Still trying…");
      this.#enter("stalled", why);
      // A server that has yet to answer may be busy, and another hello would not help it.
      if (this.isJoined) this.#after(ABANDON_MS + sending, () => this.connect());
    });
  }

  /** @param {number} code */
  #closed(code) {
    this.isJoined = false;
    clearTimeout(this.timer);
    // One of these keys may be what ended the game, and would end the next.
    if ([QUIT, REFUSED, CRASHED].includes(code)) this.backlog.clear();
    if ([REFUSED, CRASHED].includes(code)) this.page.rejected();
    const isBack = code === IDLE && this.backlog.keys.length > 0;
    const [phase, status] = (!isBack && ENDINGS[code]) || ["trying", N_("Reconnecting…")];
    this.#enter(phase, tr(status));
    if (this.isResting) return;
    // The jitter keeps a restarted server's players from all returning at once.
    const wait = Math.min(LONGEST_WAIT_MS, 200 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.connect());
  }

  /**
   * @param {Phase} phase
   * @param {string} status
   */
  #enter(phase, status) {
    this.phase = phase;
    this.page.changed(phase, status);
  }

  /**
   * Do one thing later, in place of whatever was to be done.
   * @param {number} wait
   * @param {() => void} action
   */
  #after(wait, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, wait);
  }
}

/** Return the name by which a full server knows this tab again, even after a reload. */
function ownSeat() {
  const fresh = crypto.getRandomValues(new BigUint64Array(2)).join("");
  try {
    sessionStorage["wordglass/seat"] ??= fresh;
    return sessionStorage["wordglass/seat"];
  } catch {
    return fresh; // The storage is blocked.
  }
}
