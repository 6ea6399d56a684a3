// How a match stands.
import { html } from "lit-html";
import { seatName, withNames } from "../names.js";
import { t, tn } from "../texts.js";
import { seatBadge } from "./seat-tag.js";
import "./match.css";

/** @typedef {import("../contract.js").View} View */

const MOST_IN_BAR = 5;

/** Each seat's wins in the table's match. @param {View} view */
export function matchWins({ table, seats }) {
  return seats.map(({ id }) => table.match?.wins[id] ?? 0);
}

/** A mark for each win that it takes, filled for those that are won. @param {number} wins @param {number} needed */
export function matchMarks(wins, needed) {
  const marks = Array.from(
    { length: needed },
    (_, n) => html`<i class=${n < wins ? "won" : ""}></i>`,
  );
  const label = t("{n} of {count} wins", { n: wins, count: needed });
  return html`<span class="match-marks" role="img" aria-label=${label}>${marks}</span>`;
}

/** @param {number} wins */
export function matchGoal(wins) {
  return tn("First to {n} win", "First to {n} wins", wins);
}

/** For the top bar. Of a crowd, it has this device's seat and those who have won. @param {import("../net/table.js").Table} table */
export function matchStanding({ view, held }) {
  const { match } = view.table;
  if (!match || !view.seats.length) return null;
  const wins = matchWins(view);
  const own = held.slice(0, 1).map((seat) => view.seats.indexOf(seat));
  const leaders = [...wins.keys()]
    .filter((seat) => wins[seat] || wins.length <= MOST_IN_BAR)
    .sort((a, b) => wins[b] - wins[a]);
  const shown = [...new Set([...own, ...leaders])].slice(0, MOST_IN_BAR).sort((a, b) => a - b);
  const entry = (/** @type {number} */ seat) => html`<li>
    ${seatBadge(view.seats[seat].badge)}
    <span class="match-name">${withNames(seatName(view, seat))}</span>
    ${matchMarks(wins[seat], match.first_to)}
  </li>`;
  const goal = matchGoal(match.first_to);
  return html`<ul class="match-standing" aria-label=${goal}>
    ${shown.length ? shown.map(entry) : html`<li>${goal}</li>`}
  </ul>`;
}
