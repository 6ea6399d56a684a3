/** @import {GameView} from "../view.js" */

/** @template T @param {T[]} each @param {T} value */
export function seatsWith(each, value) {
  return [...each.keys()].filter((seat) => each[seat] === value);
}

/** The seat that this one may raid. @param {GameView} view @param {number} seat */
export function neighbour(view, seat) {
  return (seat + 1) % view.seats.length;
}

/** Those with most parts, unless all are level. @param {number[]} scores */
export function leaders(scores) {
  const ahead = seatsWith(scores, Math.max(...scores));
  return ahead.length < scores.length ? ahead : [];
}

/** A bot has no hands, so it spins the top on the screen. @param {GameView} view @param {number} spinner */
export function hasRealTop({ table, seats }, spinner) {
  return !!table.settings.real_top && !seats[spinner].bot && !seats[spinner].minded;
}

/** Whether several people sit at this device, also if a bot minds one's seat for now. @param {GameView} view */
export function isShared({ seats, device }) {
  return seats.filter((seat) => seat.device === device).length > 1;
}
