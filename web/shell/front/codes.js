// Finding a table's code in what was typed, pasted or followed.
import { FRONT, tablePath } from "../navigation.js";
import { HASH_ADDRESSES } from "../net/backend.js";

const IN_A_LINK = /(?:^|\/)t\/([a-z]{12}(?![a-z\d])|(?:[ -]*[a-z]){5}(?![a-z\d])|[^/?#&]+)/gi;
const BY_ITSELF = /^[A-Z]{5}$/;

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A code as the server spells it. @param {string} typed */
function plainCode(typed) {
  return typed
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}

/** What stands after `t/`, or else at the end, without what apps add to a link. @param {string} text */
export function codeIn(text) {
  const plain = decoded(text);
  const inLink = [...plain.matchAll(IN_A_LINK)].pop()?.[1];
  const parts = plain.split(/[?#&]/)[0].split("/").map(plainCode);
  return inLink ? plainCode(inLink) : (parts.filter(Boolean).pop() ?? "");
}

/**
 * Where the address leads: to a table, whose own address then takes its place; to the front page,
 * as ""; or nowhere, as null.
 */
export function codeHere() {
  if (HASH_ADDRESSES) return location.hash.startsWith("#/t/") ? codeIn(location.hash) : "";
  const path = location.pathname.slice(new URL(FRONT).pathname.length);
  if (!path || path === "index.html") return "";
  const code = codeIn(path);
  const isTable = /^t\/./i.test(path) ? !!code : BY_ITSELF.test(code) && !/\/./.test(path);
  if (!isTable) return null;
  history.replaceState(history.state, "", new URL(tablePath(code), FRONT));
  return code;
}
