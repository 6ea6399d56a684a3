// How a game ended, as the winner's screen and a review both tell it.
import { seatName } from "../names.js";
import { list, t } from "../texts.js";

/** @import {Result} from "../contract.js" */

/** @param {import("../names.js").Seating} seating @param {Result} result */
export function headline(seating, { winners }) {
  const names = list(winners.map((seat) => seatName(seating, seat)));
  return winners.length > 1
    ? t("{names} share the win!", { names })
    : t("{name} wins!", { name: names });
}

/** The seats, the best first. @param {Result} result */
export function ranking({ winners, scores }) {
  const won = (/** @type {number} */ seat) => Number(winners.includes(seat));
  return [...scores.keys()].sort((a, b) => won(b) - won(a) || scores[b] - scores[a]);
}
