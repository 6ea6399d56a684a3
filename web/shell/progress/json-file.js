// Reads a JSON file that the page has saved, and names the cause if it cannot.
import { Refusal } from "../net/api.js";
import { badFile } from "./checks.js";

export const REPLACEMENT = "\ufffd";

/** Read as UTF-8, JSON in UTF-16 or Windows-1252 has zeros or replacement characters. @param {string} text */
function isOtherEncoding(text) {
  const rest = text.replaceAll("\0", "").replaceAll(REPLACEMENT, "");
  return rest !== text && rest.trim().startsWith("{");
}

/** @param {Blob} file @param {number} mostBytes */
export async function jsonIn(file, mostBytes) {
  if (file.size > mostBytes) throw new Refusal({ code: "too-large" });
  const text = (await file.text()).trim();
  if (!text) throw badFile("empty");
  if (isOtherEncoding(text)) throw badFile("not-text");
  try {
    return JSON.parse(text);
  } catch {
    if (!text.startsWith("{")) throw badFile("not-json");
    if (/[{,]\s*[“”]/.test(text)) throw badFile("curly-quote");
    throw badFile(text.split("{").length > text.split("}").length ? "cut-short" : "syntax");
  }
}
