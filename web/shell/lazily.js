import { request } from "./net/api.js";
import { recall, remember } from "./preferences.js";

const BETWEEN_RELOADS_MS = 10000;

export function reloadUnlessJustDone() {
  if (Date.now() - recall("reloaded", 0) < BETWEEN_RELOADS_MS) return;
  remember("reloaded", Date.now());
  location.reload();
}

/**
 * Awaits a part of the page that is fetched when first needed. A browser may not retry a failed
 * import, so once the server answers, the page is reloaded; the game itself is on the server.
 * @template T @param {Promise<T>} part @returns {Promise<T>}
 */
export async function lazily(part) {
  try {
    return await part;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    await request("GET", "health");
    reportError(error);
    reloadUnlessJustDone();
    throw error;
  }
}
