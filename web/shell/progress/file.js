// The progress file of docs/records.md.
import * as v from "valibot";
import { games } from "../games.js";
import { Refusal } from "../net/api.js";
import { checked } from "./checks.js";
import { jsonIn, REPLACEMENT } from "./json-file.js";
import { VERSION } from "./kept.js";
import { PARTS } from "./parts.js";
import { COUNT, fields, OBJECT } from "./schemas.js";

const FORMAT = "spillebord-progress";
/** Several times what 500 sessions take. */
const MOST_BYTES = 16_000_000;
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

/** @param {Blob} file @returns {Promise<Record<string, unknown>>} */
async function partsIn(file) {
  const found = await jsonIn(file, MOST_BYTES);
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
