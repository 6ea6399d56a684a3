// The progress file of docs/progress.md.
import { games } from "../games.js";
import { Refusal } from "../net/api.js";
import { PARTS } from "./parts.js";
import { badFile, checked, isCount, isObject } from "./shape.js";

const FORMAT = "spillebord-progress";
const VERSION = 1;
/** Several times what 500 sessions take. */
const MOST_BYTES = 16_000_000;

async function allParts() {
  const own = await Promise.all([...games.values()].map(({ page }) => page.progress?.() ?? []));
  return [...own.flat(), ...PARTS];
}

export async function progressFile() {
  const parts = Object.fromEntries((await allParts()).map(({ name, save }) => [name, save()]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, parts });
  return new Blob([text], { type: "application/json" });
}

/** In any encoding that an editor may have saved it in. @param {Uint8Array} bytes */
function decoded(bytes) {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** @param {Blob} file @returns {Promise<Record<string, unknown>>} */
async function partsIn(file) {
  if (file.size > MOST_BYTES) throw new Refusal({ code: "too-large" });
  const text = decoded(new Uint8Array(await file.arrayBuffer())).trim();
  if (!text) throw badFile("empty");
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    if (!text.startsWith("{")) throw badFile("not-json");
    if (/[{,]\s*[“”]/.test(text)) throw badFile("curly-quote");
    throw badFile(text.split("{").length > text.split("}").length ? "cut-short" : "syntax");
  }
  if (found?.format !== FORMAT) throw new Refusal({ code: "not-progress" });
  if (isCount(found.version) && found.version > VERSION)
    throw new Refusal({ code: "newer-progress" });
  const shape = {
    format: () => true,
    version: (/** @type {unknown} */ n) => n === VERSION,
    parts: isObject,
  };
  return checked(found, shape).parts;
}

/**
 * Adds a file's progress to the device's; or else refuses it, and changes nothing.
 * @param {Blob} file @returns {Promise<string[]>} the names of parts that this page does not know
 */
export async function mergeFile(file) {
  const [saved, parts] = await Promise.all([partsIn(file), allParts()]);
  const additions = parts
    .filter(({ name }) => name in saved)
    .map(({ name, merge }) => {
      try {
        return merge(saved[name]);
      } catch (error) {
        if (error instanceof Refusal) error.fault?.field?.unshift(name);
        throw error;
      }
    });
  for (const add of additions) add();
  return Object.keys(saved).filter((name) => !parts.some((part) => part.name === name));
}
