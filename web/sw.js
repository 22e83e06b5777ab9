// Keeps the site working offline. Pages come from the network when there is one, so a new
// deployment shows at once; its worker then replaces this one, and this one's cache.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ASSETS = new URL("{{assets}}/", worker.location.href).href;
const FAMILY = `wordglass ${worker.registration.scope} `; // Other sites may share the origin.
const CACHE = FAMILY + ASSETS;
const PAGES = ["index.html", "inspector.html"].map((it) => new URL(it, worker.location.href).href);
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keep(event.data, event.source)));
worker.addEventListener("fetch", (event) => {
  const { url, mode } = event.request;
  const page = mode === "navigate" && pageAt(new URL(url));
  if (page) event.respondWith(freshPage(event.request, page));
  else if (url.startsWith(ASSETS)) event.respondWith(asset(url, event));
});

/**
 * Return which of our pages is at an address, if any. Some hosts drop the ".html".
 * @param {URL} url
 */
function pageAt({ origin, pathname }) {
  const address = origin + pathname.replace(/\/$/, "/index");
  return PAGES.find((page) => page === address || page === `${address}.html`);
}

/** Keep the pages and the game. If this fails, the browser tries again at the next visit. */
async function install() {
  const cache = await caches.open(CACHE);
  const [game] = await Promise.all(PAGES.map((page) => installPage(cache, page)));
  // The game is what its page names. The inspector and the words are kept once used.
  const named = new Set(game.match(/{{assets}}\/[^"]+/g));
  await Promise.all([...named].map((url) => installAsset(cache, url)));
  await worker.skipWaiting();
}

/**
 * Keep a page, and return its text.
 * @param {Cache} cache
 * @param {string} page
 */
async function installPage(cache, page) {
  const response = await fetch(page, { cache: "no-cache" });
  const html = await response.clone().text();
  if (!response.ok || !html.includes("{{assets}}")) throw new Error(`${page} is another page`);
  await cache.put(page, unredirected(response));
  return html;
}

/**
 * @param {Cache} cache
 * @param {string} url
 */
async function installAsset(cache, url) {
  const response = await fetch(url);
  if (!isAsset(response)) throw new Error(`${url} is missing`);
  await cache.put(url, unredirected(response));
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Cache what a page loaded before this worker was there to see it, and tell the page when done.
 * @param {string[]} urls
 * @param {Client | ServiceWorker | MessagePort | null} page
 */
async function keep(urls, page) {
  if (!urls.some((url) => url.startsWith(ASSETS))) return; // It is another deployment's page.
  await Promise.all(urls.filter((url) => url.startsWith(ASSETS)).map((url) => asset(url)));
  page?.postMessage("kept");
}

/**
 * @param {string} url
 * @param {FetchEvent} [event] with one, the response flows on while it is being kept
 */
async function asset(url, event) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(url);
  if (kept) return kept;
  const fetched = await fetch(url);
  // A page that was sent in its place would outlive a reload, in the browser's own memory.
  if (!isAsset(fetched)) return fetched.ok ? Response.error() : fetched;
  const response = unredirected(fetched);
  const keeping = cache.put(url, response.clone()).catch(() => {}); // The disk may be full.
  if (event) event.waitUntil(keeping);
  else await keeping;
  return response;
}

/**
 * Return the host's page if all of it comes in time, and otherwise the kept one.
 * @param {Request} request
 * @param {string} page
 */
async function freshPage(request, page) {
  const kept = await caches.match(page, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    const response = await fetch(request.url, { cache: "no-cache", redirect: "manual", signal });
    if (response.type === "opaqueredirect") return response; // The browser follows it.
    return response.status >= 500 ? kept : new Response(await response.blob(), response);
  } catch {
    return kept;
  }
}

/**
 * Return whether this is the file itself. A host may send a sign-in or a home page in its place.
 * @param {Response} response
 */
function isAsset(response) {
  return response.ok && !response.headers.get("Content-Type")?.startsWith("text/html");
}

/**
 * Return a response as if it had come directly. No browser opens a page from a redirected one,
 * and a script would look for its imports where it was sent.
 * @param {Response} response
 */
function unredirected(response) {
  return response.redirected ? new Response(response.body, response) : response;
}
