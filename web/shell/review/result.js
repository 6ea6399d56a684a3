// How a game ended, as the winner's screen and a review both tell it.
import { winnerNames } from "../names.js";
import { t } from "../texts.js";

/** @import {Result} from "../contract.js" */

/** @param {import("../names.js").Seating} seating @param {Result} result */
export function headline(seating, { winners }) {
  const names = winnerNames(seating, winners);
  if (winners.length > 1) return t("{names} share the win!", { names });
  return seating.seats[winners[0]].members
    ? t("{names} win!", { names })
    : t("{name} wins!", { name: names });
}

/** The seats, the best first. @param {Result} result */
export function ranking({ winners, scores }) {
  const won = (/** @type {number} */ seat) => Number(winners.includes(seat));
  return [...scores.keys()].sort((a, b) => won(b) - won(a) || scores[b] - scores[a]);
}
