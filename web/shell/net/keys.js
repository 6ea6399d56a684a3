import { recall, remember } from "../preferences.js";
import { request } from "./api.js";

const MOST_KEPT = 50;

/** This device's tables, the last visited first. @returns {{code: string, key: string}[]} */
export function keys() {
  return recall("keys", []);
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

/** The device's key to a table; a new one if it has none. @param {string} code @returns {Promise<string>} */
export async function keyTo(code) {
  const kept = keys().find((table) => table.code === code);
  const { key } = kept ?? (await request("POST", tableRoute(code, "/keys")));
  keepKey(code, key);
  return key;
}
