// Carries requests to the coach, which is fetched and started in a Web Worker on first use.

import { isOutdated } from "../deployment.js";
import { make } from "../dom.js";
import { addressOf } from "../files.js";
import { keepOffline } from "../offline.js";
import { patch } from "../patch.js";
import { OUTDATED, tr } from "../sentences.js";

/**
 * @typedef {object} Message from the worker
 * @property {number} [loaded] how much has been downloaded, from 0 to 1
 * @property {string[]} [kept] once it has started, the addresses of its files
 * @property {object} [reply]
 * @property {string} [error]
 */

const SILENCE_MS = 90_000; // No stage of loading, and no reply, takes so long.

/** @type {Worker | undefined} */
let worker;
let hasStarted = false;
/** @type {number | undefined} how much of the coach has come, while it is being loaded */
let progress;
let latest = {};
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Return the coach's reply (see wordglass/coach/requests.py), or one with `error`, `message`
 * and, if asking again is of no use, `is_outdated`.
 * It is null if a later request came before this one's turn.
 * @param {object} request
 * @returns {Promise<any>}
 */
export function askCoach(request) {
  latest = request;
  queue = queue.then(() => (request === latest ? exchange(request) : null));
  return queue;
}

/** @param {object} request */
function exchange(request) {
  return new Promise((resolve) => {
    if (!worker) showLoading(0);
    worker ??= new Worker(addressOf("js/coach/worker.js"), { type: "module" });
    /** @param {string} error */
    const fail = async (error) => {
      const message = hasStarted
        ? tr("The coach could not finish. Try again.")
        : tr("The coach could not be loaded. Check your connection, and try again.");
      clearTimeout(timer);
      worker?.terminate();
      [worker, hasStarted] = [undefined, false];
      const is_outdated = await isOutdated();
      showLoading();
      resolve(is_outdated ? { error, message: tr(OUTDATED), is_outdated } : { error, message });
    };
    let timer = setTimeout(fail, SILENCE_MS, "no reply");
    worker.onerror = (event) => fail(event.message ?? "its script could not be fetched");
    worker.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
      clearTimeout(timer);
      if (data.error) return fail(data.error);
      if (data.kept) keepOffline(data.kept);
      if (data.reply) return resolve(data.reply);
      timer = setTimeout(fail, SILENCE_MS, "no reply");
      showLoading(data.loaded);
      hasStarted = !!data.kept;
    };
    worker.postMessage(request);
  });
}

/**
 * Show how much of the coach has come, wherever the page has a place for that. Or stop showing it.
 * @param {number} [loaded]
 */
function showLoading(loaded) {
  progress = loaded;
  for (const place of document.querySelectorAll(".coach-loading")) {
    patch(place, [...loadingBar().children]);
  }
}

/** Return such a place. It is empty unless the coach is being loaded. */
export function loadingBar() {
  const text = progress === 1 ? tr("Starting the coach…") : tr("Loading the coach…");
  const bar = make("label", {}, text, make("progress", { value: progress !== 1 && progress }));
  return make("div", { class: "coach-loading small" }, ...(progress === undefined ? [] : [bar]));
}
