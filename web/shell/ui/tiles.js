import { html } from "lit-html";
import { codeParts } from "../names.js";
import { cssVars } from "./css-vars.js";

/** A word in letter tiles. @param {string} word */
export function tiles(word) {
  const letters = [...word].map((letter) => html`<span>${letter}</span>`);
  const count = cssVars({ "--count": letters.length });
  return html`<span class="tiles" translate="no" role="img" aria-label=${word} ${count}>${letters}</span>`;
}

/** @param {string} code */
export function codeTiles(code) {
  const parts = codeParts(code);
  return parts.length > 1 ? html`<span class="long-code">${parts.map(tiles)}</span>` : tiles(code);
}
