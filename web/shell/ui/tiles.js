import { html } from "lit-html";
import { codeParts } from "../names.js";
import { cssVars } from "./css-vars.js";

/** A word in letter tiles. @param {string} word @param {string[]} [parts] what each tile holds */
export function tiles(word, parts = [...word]) {
  const count = cssVars({ "--count": parts.length });
  const look = parts.length < word.length ? "tiles wide" : "tiles";
  return html`<span class=${look} translate="no" role="img" aria-label=${word} ${count}>${parts.map((part) => html`<span>${part}</span>`)}</span>`;
}

/** @param {string} code */
export function codeTiles(code) {
  const parts = codeParts(code);
  return parts.length > 1 ? tiles(code, parts) : tiles(code);
}
