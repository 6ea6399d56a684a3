import { html } from "lit-html";
import { seatName } from "../../shell/names.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { seatBadge } from "../../shell/ui/seat-tag.js";
import "./pile.css";

/** @import {Scene} from "./scene.js" */

/** Piles no higher than this have room for names, if they are wide. */
const MOST_NAMED = 6;

/** The seats that picked each of `count` gaps. @param {(number | null)[]} answers @param {number} count */
export function sortIntoPiles(answers, count) {
  return Array.from({ length: count }, (_, at) =>
    [...answers.keys()].filter((seat) => answers[seat] === at),
  );
}

/**
 * Badges in a heap. All piles have the shape of the largest, so their heights can be compared.
 * @param {Scene} scene @param {number[]} seats @param {number[][]} piles
 * @param {number} tallness How many times higher than wide a pile's room is.
 */
export function pile({ seating, mine }, seats, piles, tallness) {
  const most = Math.max(1, ...piles.map(({ length }) => length));
  const columns = most <= MOST_NAMED ? 1 : Math.max(1, Math.round(Math.sqrt(most / tallness)));
  const shape = cssVars({ "--columns": columns, "--rows": Math.ceil(most / columns) });
  const piece = (/** @type {number} */ seat, /** @type {number} */ n) => {
    const name = seatName(seating, seat);
    return html`<span class=${mine.includes(seat) ? "mine" : ""} title=${name} ${cssVars({ "--along": n / most })}>
      ${seatBadge(seating.seats[seat].badge)}<bdi translate="no">${name}</bdi>
    </span>`;
  };
  return html`<div class="tg-pile ${most <= MOST_NAMED ? "named" : ""}" aria-hidden="true" ${shape}>
    <div><b>${seats.length || null}</b><div>${seats.map(piece)}</div></div>
  </div>`;
}
