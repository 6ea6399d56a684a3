// The pictures of the lobby's choices.
import { html, svg } from "lit-html";
import { icon } from "../ui/icons.js";

const CROWN = "M-9 7l-2-13 6 5 5-8 5 8 6-5-2 13z";

/** A crown for each win that the match takes. @param {number} wins */
export function matchPicture(wins) {
  const size = [2, 1.35, 1.05][wins - 1];
  const crown = (/** @type {unknown} */ _, /** @type {number} */ n) => {
    const from = n - (wins - 1) / 2;
    const lift = wins === 3 ? Math.abs(from) * 12 - 6 : 0;
    return svg`<path d=${CROWN} transform="translate(${30 + from * (wins === 3 ? 18 : 30)} ${21 + lift}) rotate(${from * 12}) scale(${size})" />`;
  };
  return html`<svg class="match-picture" viewBox="0 0 60 40">${Array.from({ length: wins }, crown)}</svg>`;
}

export function lotsPicture() {
  const pips = "M22 12v0M38 12v0M30 20v0M22 28v0M38 28v0";
  return html`<svg class="lots-picture" viewBox="0 0 60 40">
    <g transform="rotate(-10 30 20)"><rect x="14" y="4" width="32" height="32" rx="7" /><path d=${pips} /></g>
  </svg>`;
}

/** A bot, and bars for how well it plays. @param {number} strength from 0 to 3 */
export function levelPicture(strength) {
  const bar = (/** @type {number} */ n) => html`<i class=${n < strength ? "lit" : ""}></i>`;
  return html`<span class="level-picture">${icon("bot")}${[0, 1, 2].map(bar)}</span>`;
}
