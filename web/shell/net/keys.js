import { recall, remember } from "../preferences.js";
import { request } from "./api.js";

const MOST_KEPT = 50;
const EVENING_MS = 12 * 3600 * 1000;

/** This device's tables, the last visited first. @returns {{code: string, key: string}[]} */
export function keys() {
  return recall("keys", []);
}

/** @param {string} code */
function keptKey(code) {
  return keys().find((table) => table.code === code)?.key;
}

/** Call it when the device is at a table where someone sits. @param {string} code */
export function noteVisit(code) {
  remember("visited", { code, at: Date.now() });
}

/** The code of the table that this device was at a short while ago, if any. */
export function tonightsTable() {
  const { code, at } = recall("visited", { code: "", at: 0 });
  return Date.now() - at < EVENING_MS && keptKey(code) ? code : "";
}

/** @param {string} code */
export function forgetKey(code) {
  remember(
    "keys",
    keys().filter((kept) => kept.code !== code),
  );
}

/** @param {string} code @param {string} key */
export function keepKey(code, key) {
  forgetKey(code);
  remember("keys", [{ code, key }, ...keys()].slice(0, MOST_KEPT));
}

/** @param {string} code @param {string} [rest] */
export function tableRoute(code, rest = "") {
  return `api/tables/${encodeURIComponent(code)}${rest}`;
}

/** @param {string} code @param {object} [body] @returns {Promise<string>} */
async function askForKey(code, body) {
  const { key } = await request("POST", tableRoute(code, "/keys"), { body });
  keepKey(code, key);
  return key;
}

/** The device's key to a table; a new one if it has none. @param {string} code */
export async function keyTo(code) {
  const key = keptKey(code);
  if (!key) return askForKey(code);
  keepKey(code, key);
  return key;
}

/** Gets a key that opens a locked table once its host says yes. @param {string} code @param {string} name */
export function knock(code, name) {
  return askForKey(code, { knock: name });
}

/** Makes this device the host, under the key that it has. @param {string} code @param {string} typed the rescue code */
export function rescue(code, typed) {
  return askForKey(code, { rescue: typed, key: keptKey(code) });
}
