// Keeps the whole site on the device. A version takes over only once all its files are there.
import { cacheName } from "./cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const front = new URL(".", location.href);
const name = cacheName(front);
const wanted = new Map(
  Object.entries(FILES).map(([path, hash]) => [new URL(path, front).href, hash]),
);
const FRONT_PAGES = [front.pathname, `${front.pathname}index.html`];

const RETRY_MS = [500, 2000];

/** The web host answers, but not with the file that was built. */
class WrongFile extends Error {}

/** @param {Cache} cache @param {string} address @param {RequestCache} [mode] */
async function keep(cache, address, mode) {
  const response = await fetch(address, { cache: mode });
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  if (btoa(String.fromCharCode(...new Uint8Array(digest))) !== wanted.get(address)) {
    throw new WrongFile(address.slice(front.href.length));
  }
  await cache.put(address, response.clone());
  return response;
}

/** @param {Cache} cache @param {string} address */
async function keepPatiently(cache, address) {
  let keeping = keep(cache, address);
  for (const pause of RETRY_MS) {
    keeping = keeping.catch(async () => {
      await new Promise((on) => setTimeout(on, pause));
      return keep(cache, address, "reload");
    });
  }
  await keeping;
}

/** A name holds its file's hash, so what an earlier version has fetched will do. */
async function fetchAll() {
  const cache = await caches.open(name);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  for (const address of wanted.keys()) if (!kept.has(address)) await keepPatiently(cache, address);
}

/** @param {import("./messages.js").Kept} kept */
async function tellPages(kept) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (FRONT_PAGES.includes(new URL(page.url).pathname)) page.postMessage(kept);
  }
}

/** Fetches what is missing. If it cannot, it tells the pages, and rejects. */
async function fill() {
  try {
    await navigator.locks.request(name, fetchAll);
  } catch (error) {
    await tellPages({ isWhole: false, wrongFile: error instanceof WrongFile ? error.message : "" });
    throw error;
  }
}

/** Called as a page of this version opens. An older tab reloads when it misses one of its files. */
async function dropOtherVersions() {
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(name);
  for (const request of await cache.keys())
    if (!wanted.has(request.url.split("?")[0])) await cache.delete(request);
}

/** @param {Request} request */
async function keptOrFetched(request) {
  const cache = await caches.open(name).catch(() => {});
  const found = await cache?.match(request.url, { ignoreVary: true }).catch(() => {});
  if (found) return found;
  return cache && wanted.has(request.url)
    ? keep(cache, request.url).catch(() => fetch(request))
    : fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fill().then(() => worker.skipWaiting()));
});

worker.addEventListener("message", (event) => {
  const tellWhole = () => tellPages({ isWhole: true });
  event.waitUntil(fill().then(tellWhole, () => {}));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && FRONT_PAGES.includes(new URL(request.url).pathname)) {
    event.respondWith(new Response(INDEX, { headers: { "Content-Type": "text/html" } }));
    event.waitUntil(navigator.locks.request(name, dropOtherVersions));
  } else if (request.url.startsWith(`${front}static/`)) event.respondWith(keptOrFetched(request));
});
