import { html } from "lit-html";
import { subjectName, withNames } from "../../shell/names.js";
import { t } from "../../shell/texts.js";
import { seatTag } from "../../shell/ui/seat-tag.js";
import { verdict } from "../coach/verdict.js";
import { arrow } from "../pieces/arrow.js";
import { colourName } from "../pieces/colours.js";

/** @typedef {import("./reviewed.js").Round} Round @typedef {import("../../shell/ui/seat-tag.js").Seating} Seating */

/** @param {boolean} right @param {string} text */
function line(right, text) {
  return html`<span class="review-line">${verdict(right)}<span>${withNames(text)}</span></span>`;
}

/** @param {Round} round @param {Seating} table */
function story({ placements, broken_by: broken, doubter, taker }, table) {
  const named = (/** @type {number} */ seat) => ({ name: subjectName(table, seat) });
  const row =
    broken === null
      ? line(true, t("The row held."))
      : line(false, t("{name} broke the row.", named(placements[broken].seat)));
  if (doubter === null || taker === null) {
    return html`${row}<span>${t("The game stops here.")}</span>`;
  }
  const doubt =
    doubter === taker
      ? line(true, t("{name} was right to doubt.", named(doubter)))
      : line(false, t("{name} was wrong to doubt.", named(doubter)));
  return html`${row}${doubt}
    <span class="review-line coach-note">${t("The arrow:")}${seatTag(table, taker)}</span>`;
}

/**
 * Each round in brief, as a button that leads to its turning point.
 * @param {Round[]} rounds @param {Seating} table @param {(round: Round) => void} open
 */
export function roundList(rounds, table, open) {
  const items = rounds.map((round, index) => {
    const title = [t("Round {n}", { n: index + 1 }), colourName(round.arrow)].join(" · ");
    return html`<li>
      <button @click=${() => open(round)}>
        <b class="review-line">${arrow(round.arrow)}${title}</b>${story(round, table)}
      </button>
    </li>`;
  });
  return html`<ol class="review-rounds">${items}</ol>`;
}
