// Keeps the site working offline. Pages come from the network when there is one, so a new
// deployment shows at once; its worker then replaces this one. Each of the site's folders is named
// after its contents and has a cache of its own, which lasts as long as the site has that folder.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{folders: string[], game: string[], parts: string[][]}} see wordglass/site/offline.py */
const PLAN = JSON.parse(`{{plan}}`);
const ASSETS = addressOf("{{assets}}/");
const FOLDERS = PLAN.folders.map((name) => addressOf(`${name}/`));
const FAMILY = `wordglass ${worker.registration.scope} `; // Other sites may share the origin.
const CACHES = FOLDERS.map((folder) => FAMILY + folder);
const PAGE_CACHE = FAMILY + ASSETS;
const PAGES = ["index", "inspector", "maker", "scorer", "hashes"].map((page) =>
  addressOf(`${page}.html`),
);
const MANIFEST = addressOf("manifest.webmanifest");
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keep(event.data, event.source)));
worker.addEventListener("fetch", (event) => {
  const { url, mode } = event.request;
  const page = mode === "navigate" && pageAt(new URL(url));
  if (page) event.respondWith(freshPage(event.request, page));
  else if (url === MANIFEST) event.respondWith(freshManifest(event.request));
  else if (folderOf(url)) event.respondWith(asset(url, event));
});

/** @param {string} path */
function addressOf(path) {
  return new URL(path, worker.location.href).href;
}

/**
 * Return which of this deployment's folders an address is in, if any.
 * @param {string} url
 */
function folderOf(url) {
  return FOLDERS.find((folder) => url.startsWith(folder));
}

/** Return the names of this site's caches, from any deployment. */
async function familyCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

/**
 * Return which of our pages is at an address, if any. Some hosts drop the ".html".
 * @param {URL} url
 */
function pageAt({ origin, pathname }) {
  const address = origin + pathname.replace(/\/$/, "/index");
  return PAGES.find((page) => page === address || page === `${address}.html`);
}

/**
 * Keep the pages, the game, and the parts that worked offline before this deployment. If that
 * fails, the earlier worker stays with all its files, and the browser tries again at the next visit.
 */
async function install() {
  const paths = new Set([...PLAN.game, ...(await partsInUse()).flat()]);
  await Promise.all(PAGES.map(installPage));
  await Promise.all([...paths].map(addressOf).map(installAsset));
  const pages = await caches.open(PAGE_CACHE);
  await pages.add(new Request(MANIFEST, { cache: "no-cache" })).catch(() => {}); // Play needs none.
  await worker.skipWaiting();
}

/** Return the parts whose first file is kept already, in any deployment's folder. */
async function partsInUse() {
  const opened = await Promise.all((await familyCaches()).map((name) => caches.open(name)));
  const kept = (await Promise.all(opened.map((cache) => cache.keys()))).flat();
  return PLAN.parts.filter(([first]) => {
    const ending = first.slice(first.indexOf("/"));
    return kept.some(({ url }) => url.endsWith(ending));
  });
}

/** @param {string} page */
async function installPage(page) {
  const response = await fetch(page, { cache: "no-cache" });
  const html = await response.clone().text();
  if (!response.ok || !html.includes("{{assets}}")) throw new Error(`${page} is another page`);
  await (await caches.open(PAGE_CACHE)).put(page, unredirected(response));
}

/** @param {string} url */
async function installAsset(url) {
  const cache = await caches.open(FAMILY + folderOf(url));
  if (await cache.match(url)) return;
  const response = await fetch(url);
  if (!isAsset(response)) throw new Error(`${url} is missing`);
  await cache.put(url, unredirected(response));
}

async function activate() {
  const stale = (await familyCaches()).filter((name) => !CACHES.includes(name));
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
  await Promise.all(urls.filter(folderOf).map((url) => asset(url)));
  page?.postMessage("kept");
}

/**
 * @param {string} url
 * @param {FetchEvent} [event] with one, the response flows on while it is being kept
 */
async function asset(url, event) {
  const cache = await caches.open(FAMILY + folderOf(url));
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
  const kept = await caches.match(page, { cacheName: PAGE_CACHE });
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
 * Return the host's manifest, or without a connection the kept one.
 * @param {Request} request
 */
async function freshManifest(request) {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(MANIFEST, { cacheName: PAGE_CACHE })) ?? Response.error();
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
