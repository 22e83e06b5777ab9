// Runs code that may be a stranger's, out of reach of the site's storage and of the network.
//
// The frame is sandboxed, so its origin is not the site's and has no storage or caches. Its policy
// lets it connect to nothing. Its worker inherits both, and leaves this page's thread free.

import { make } from "../dom.js";
import { fetchBytes } from "../files.js";

/** @import { Message } from "./replies.d.ts" */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:";
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
onmessage = ({ data: script, ports: [port] }) => {
  onmessage = null;
  const worker = new Worker("data:text/javascript," + encodeURIComponent(script), { type: "module" });
  port.onmessage = ({ data }) => worker.postMessage(data);
  worker.onmessage = ({ data }) => port.postMessage(data);
  worker.onerror = () => port.postMessage('{"error": "its worker failed"}');
};
</script>`;
// How long each kind of wait lasts, and what to say if it ends in silence or in an error.
const STARTING = {
  patience: 60_000,
  silent: "Python took too long to start. Try again.",
  broken: "Python could not be started in this browser.",
};
const RUNNING = {
  patience: 10_000, // Python stops an endless loop sooner. This is for whatever it cannot.
  silent: "Your code gave no result for 10 seconds, so it was stopped. Look for something endless.",
  broken: "Your code made Python itself fail. Look for endless recursion, or a huge list.",
};

/** The sandbox is gone, and the next request starts another. The message is for the student. */
export class Stopped extends Error {}

export class Sandbox {
  /** @type {{frame: HTMLIFrameElement, port: MessagePort} | undefined} */
  #running;
  /** @type {((why: Stopped) => void) | undefined} ends the wait that is under way */
  #interrupt;

  get isStarted() {
    return !!this.#running;
  }

  /** Fetch Python and start it, or throw Stopped. */
  async start() {
    const { "sandboxed.js": script, ...files } = await this.#until(filesToRun());
    const frame = make("iframe", { sandbox: "allow-scripts", hidden: true, srcdoc: FRAME });
    const { port1: port, port2: theirs } = new MessageChannel();
    const greet = () => frame.contentWindow?.postMessage(decoded(script), "*", [theirs]);
    frame.addEventListener("load", greet, { once: true });
    document.body.append(frame);
    this.#running = { frame, port };
    await this.#exchange(files, STARTING);
  }

  /**
   * Return the reply to a request (see wordglass/hosts/scorers/page.py), or throw Stopped.
   * @param {object} request
   * @param {(message: Message) => void} [watch] is given the messages that come before it
   */
  ask(request, watch) {
    return this.#exchange(JSON.stringify(request), RUNNING, watch);
  }

  /** @param {string} why */
  stop(why) {
    this.#running?.port.close();
    this.#running?.frame.remove(); // That ends its worker.
    this.#running = undefined;
    this.#interrupt?.(new Stopped(why));
  }

  /**
   * @param {unknown} data
   * @param {typeof STARTING} wait
   * @param {(message: Message) => void} [watch]
   * @returns {Promise<any>}
   */
  async #exchange(data, { patience, silent, broken }, watch) {
    const port = /** @type {MessagePort} */ (this.#running?.port);
    const fail = () => this.stop(silent);
    let timer = setTimeout(fail, patience);
    const replied = new Promise((resolve) => {
      port.onmessage = ({ data: text }) => {
        clearTimeout(timer);
        timer = setTimeout(fail, patience);
        /** @type {Message} */
        const message = JSON.parse(text);
        if (message.error) this.stop(broken);
        else if (message.reply) resolve(message.reply);
        else watch?.(message);
      };
    });
    port.postMessage(data);
    try {
      return await this.#until(replied);
    } finally {
      clearTimeout(timer);
      port.onmessage = () => {};
    }
  }

  /**
   * Wait for something, unless `stop` comes first.
   * @template T
   * @param {Promise<T>} promise
   * @returns {Promise<T>}
   */
  #until(promise) {
    return new Promise((resolve, reject) => {
      this.#interrupt = reject;
      promise.then(resolve, reject);
    });
  }
}

/** Return the worker's script, Pyodide, the checker and the words, by their names. */
async function filesToRun() {
  try {
    /** @type {string[]} */
    const paths = JSON.parse(decoded(await fetchBytes("scorer.json")));
    paths.push("js/sandboxed.js", "scorer.zip", "packs/en-5.pack");
    const files = await Promise.all(paths.map(fetchBytes));
    return Object.fromEntries(paths.map((path, at) => [path.replace(/.*\//, ""), files[at]]));
  } catch {
    throw new Stopped("Python could not be loaded. Check your connection, and reload the page.");
  }
}

/** @param {Uint8Array} bytes */
function decoded(bytes) {
  return new TextDecoder().decode(bytes);
}
