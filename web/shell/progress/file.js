// The progress file of docs/progress.md.
import * as v from "valibot";
import { games } from "../games.js";
import { Refusal } from "../net/api.js";
import { badFile, checked } from "./checks.js";
import { VERSION } from "./kept.js";
import { PARTS } from "./parts.js";
import { COUNT, fields, OBJECT } from "./schemas.js";

const FORMAT = "spillebord-progress";
/** Several times what 500 sessions take. */
const MOST_BYTES = 16_000_000;
const REPLACEMENT = "\ufffd";
/** Version 2 only added fields and a part, so the same schemas read both. */
const FILE = fields({
  format: v.literal(FORMAT),
  version: v.picklist([1, VERSION]),
  parts: OBJECT,
});

async function allParts() {
  const own = await Promise.all([...games.values()].map(({ page }) => page.progress?.() ?? []));
  return [...own.flat(), ...PARTS];
}

export async function progressFile() {
  const parts = Object.fromEntries((await allParts()).map(({ name, save }) => [name, save()]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, parts });
  // A name may hold one, which must not look like a wrong encoding when the file is opened.
  return new Blob([text.replaceAll(REPLACEMENT, "\\ufffd")], { type: "application/json" });
}

/** Read as UTF-8, JSON in UTF-16 or Windows-1252 has zeros or replacement characters. @param {string} text */
function isOtherEncoding(text) {
  const rest = text.replaceAll("\0", "").replaceAll(REPLACEMENT, "");
  return rest !== text && rest.trim().startsWith("{");
}

/** @param {Blob} file @returns {Promise<Record<string, unknown>>} */
async function partsIn(file) {
  if (file.size > MOST_BYTES) throw new Refusal({ code: "too-large" });
  const text = (await file.text()).trim();
  if (!text) throw badFile("empty");
  if (isOtherEncoding(text)) throw badFile("not-text");
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    if (!text.startsWith("{")) throw badFile("not-json");
    if (/[{,]\s*[“”]/.test(text)) throw badFile("curly-quote");
    throw badFile(text.split("{").length > text.split("}").length ? "cut-short" : "syntax");
  }
  if (found?.format !== FORMAT) throw new Refusal({ code: "not-progress" });
  if (v.is(COUNT, found.version) && found.version > VERSION)
    throw new Refusal({ code: "newer-progress" });
  return checked(found, FILE).parts;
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
