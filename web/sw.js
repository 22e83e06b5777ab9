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
  const url = new URL(event.request.url);
  const page = url.origin + url.pathname.replace(/\/$/, "/index.html");
  if (PAGES.includes(page)) event.respondWith(freshPage(event.request, page));
  else if (url.href.startsWith(ASSETS)) event.respondWith(asset(event.request.url, event));
});

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(PAGES.map((page) => new Request(page, { cache: "no-cache" })));
  // The game is what its page names. The inspector and other lengths are kept once used.
  const html = (await (await cache.match(PAGES[0]))?.text()) ?? "";
  const named = html.match(/{{assets}}\/[^"]+/g) ?? [];
  await cache.addAll([...new Set(named)]);
  await worker.skipWaiting();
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
  const response = await fetch(url);
  if (!response.ok) return response;
  const keeping = cache.put(url, response.clone()).catch(() => {}); // The disk may be full.
  if (event) event.waitUntil(keeping);
  else await keeping;
  return response;
}

/**
 * @param {Request} request
 * @param {string} page
 */
async function freshPage(request, page) {
  const kept = await caches.match(page, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const options = {
    cache: "no-cache",
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  try {
    const response = await fetch(request.url, /** @type {RequestInit} */ (options));
    return response.status >= 500 ? kept : response;
  } catch {
    return kept;
  }
}
