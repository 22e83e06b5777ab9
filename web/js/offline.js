// Tells the service worker which files a page has used: see sw.js.

/** @type {string[]} */
const loaded = [];

/** Mark the page as taking keys, and only then have it kept for use offline. */
export function ready() {
  document.body.dataset.ready = "";
  const workers = navigator.serviceWorker; // absent on plain HTTP
  if (!workers) return;
  workers.addEventListener("controllerchange", keepFetched);
  workers.addEventListener("message", () => document.body.setAttribute("data-offline", ""));
  workers.startMessages();
  // Report now, and not once registered. Registering waits for a new worker to install, and a
  // message at that moment wakes the old one, which then keeps the new one waiting.
  keepFetched();
  workers.register("sw.js").catch(() => {}); // Storage is blocked; the game says so.
}

/** Have all that the page has fetched so far kept for use offline. */
export function keepFetched() {
  keepOffline(performance.getEntriesByType("resource").map((entry) => entry.name));
}

/**
 * Have these files kept for use offline: now, or once the service worker has taken over.
 * @param {string[]} urls
 */
export function keepOffline(urls) {
  loaded.push(...urls);
  navigator.serviceWorker?.controller?.postMessage([...new Set(loaded)]);
}
