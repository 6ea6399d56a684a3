// The engine's files. They are gzipped beforehand, since not every web server compresses.
import { cacheName } from "./cache.js";

const STALLED_MS = 20000;
const RETRY_MS = 2000;

/** The web server has no such file, or something else in its place. */
export class Gone extends Error {}

/** The service worker's cache, so that it need not fetch them again. There may be none. */
export const siteCache = (async () => caches.open(cacheName(new URL("..", location.href))))().catch(
  () => {},
);

/** @param {string} name @param {(bytes: number) => void} onBytes */
async function fetchWhole(name, onBytes) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALLED_MS);
  try {
    const { body, ok, status } = await fetch(name, { signal: stall.signal });
    if (!ok || !body) throw status < 500 ? new Gone(name) : new Error(`${name}: ${status}`);
    const reader = body.getReader();
    const chunks = [];
    for (let bytes = 0; ; ) {
      const { value } = await reader.read();
      if (!value) return new Blob(chunks);
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALLED_MS);
      chunks.push(value);
      bytes += value.length;
      onBytes(bytes);
    }
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Response} packed @param {string} type */
function unpacked({ body }, type) {
  const headers = { "Content-Type": type };
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")), { headers }).blob();
}

/**
 * @param {Packed} file @param {string} type of its content
 * @param {(bytes: number) => void} [onBytes] hears how much has come
 */
export async function download({ name, bytes, unpackedBytes }, type, onBytes = () => {}) {
  const cache = await siteCache;
  const ready = await cache
    ?.match(`${name}?unpacked`)
    .then((found) => found?.blob())
    .catch(() => {});
  if (ready?.size === unpackedBytes) {
    onBytes(bytes);
    return ready;
  }
  const found = await cache?.match(name).catch(() => {});
  // One that the device has damaged is fetched again.
  const known = found && (await unpacked(found, type).catch(() => cache?.delete(name)));
  const content = known instanceof Blob ? known : await fetchAndKeep(name, type, onBytes);
  onBytes(bytes);
  // Unpacking would take a tenth of a return visit.
  cache?.put(`${name}?unpacked`, new Response(content)).catch(() => {});
  return content;
}

/** @param {string} name @param {string} type @param {(bytes: number) => void} onBytes */
async function fetchAndKeep(name, type, onBytes) {
  const packed = await fetchWhole(name, onBytes);
  const content = await unpacked(new Response(packed), type).catch(() => {
    throw new Gone(name);
  });
  await (await siteCache)?.put(name, new Response(packed)).catch(() => {});
  return content;
}

/** Tries until the network lets it. @template T @param {() => Promise<T>} attempt @param {() => void} onStall */
export async function patiently(attempt, onStall) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Gone) throw error;
      onStall();
    }
    await new Promise((on) => setTimeout(on, RETRY_MS));
  }
}
