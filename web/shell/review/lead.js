import { html } from "lit-html";
import { fewNames, seatName, withNames } from "../names.js";
import "./lead.css";

/**
 * @typedef {object} Finding
 * @property {string} title
 * @property {(number | null)[]} values One for each seat; null for a seat that cannot be named.
 * @property {(...values: number[]) => number} [best] Picks the value to tell; the largest if absent.
 * @property {(value: number) => string} [words]
 */

/**
 * What even the shortest game can tell: who did best at each thing that anyone did.
 * @param {import("../names.js").Seating} seating @param {Finding[]} findings
 */
export function lead(seating, findings) {
  const told = findings.flatMap(({ title, values, best = Math.max, words = String }) => {
    const known = values.filter((value) => value !== null);
    if (!known.length) return [];
    const figure = best(...known);
    const names = values.flatMap((value, seat) =>
      value === figure ? seatName(seating, seat) : [],
    );
    return html`<li>
      <b>${words(figure)}</b><span><small>${title}</small>${withNames(fewNames(names))}</span>
    </li>`;
  });
  return told.length ? html`<ul class="review-lead">${told}</ul>` : null;
}
