// Python's memory once it has started, kept on the device, so that a return visit need not start it.
// Pyodide calls this private, so look at it again when package.json gets another Pyodide.
import { siteCache } from "./download.js";
import { AVOIDS_GC } from "./webassembly.js";

/** The service worker keeps it for as long as the file that it is named after. It holds how Python calls C. */
const ADDRESS = `${PACKED.library.name}?snapshot${AVOIDS_GC ? "-without-gc" : ""}`;
/** A snapshot cannot hold a compiled extension, such as msgspec, and so nothing of ours. */
const SLOW_TO_IMPORT =
  "asyncio, base64, dataclasses, datetime, decimal, difflib, fractions, hmac, json, logging, " +
  "secrets, statistics, unicodedata, urllib.parse, uuid";

export async function keptSnapshot() {
  try {
    return await (await (await siteCache)?.match(ADDRESS))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** Where there is no room for it, each visit starts Python. @param {import("./python.js").Pyodide} pyodide that has run nothing yet */
export function keepSnapshot(pyodide) {
  pyodide.runPython(`import ${SLOW_TO_IMPORT}`);
  const taking = /** @type {{makeMemorySnapshot(): Uint8Array<ArrayBuffer>}} */ (
    /** @type {unknown} */ (pyodide)
  );
  const memory = new Response(taking.makeMemorySnapshot());
  siteCache.then((cache) => cache?.put(ADDRESS, memory)).catch(() => {});
}
