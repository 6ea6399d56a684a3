// Keeps the whole site on the device. A version takes over only once all its files are there.
import { cacheName } from "./cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const front = new URL(".", location.href);
const name = cacheName(front);
const wanted = new Map(
  Object.entries(FILES).map(([path, hash]) => [new URL(path, front).href, hash]),
);
const FRONT_PAGES = [front.pathname, `${front.pathname}index.html`];

/** @param {Cache} cache @param {string} address */
async function keep(cache, address) {
  const response = await fetch(address, { integrity: wanted.get(address) });
  if (response.ok) await cache.put(address, response.clone());
  return response;
}

/** A name holds its file's hash, so what an earlier version has fetched will do. */
async function fetchAll() {
  const cache = await caches.open(name);
  for (const address of wanted.keys()) {
    if (await cache.match(address)) continue;
    if (!(await keep(cache, address)).ok) throw new Error(`${address} could not be fetched.`);
  }
}

/** Called as a page of this version opens, which has any older tabs reload. */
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
  event.waitUntil(navigator.locks.request(name, fetchAll).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && FRONT_PAGES.includes(new URL(request.url).pathname)) {
    event.respondWith(new Response(INDEX, { headers: { "Content-Type": "text/html" } }));
    event.waitUntil(navigator.locks.request(name, dropOtherVersions));
  } else if (request.url.startsWith(`${front}static/`)) event.respondWith(keptOrFetched(request));
});
