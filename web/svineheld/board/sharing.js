/** @import {Seat} from "../../shell/contract.js" */
/** @import {GameView, Move} from "../view.js" */

/** @param {Seat} seat */
const devicesOf = (seat) => new Set(seat.members?.map(({ device }) => device) ?? [seat.device]);

/** Whether rivals sit at this device, also if a bot minds one's seat for now. @param {GameView} view */
export function isShared({ seats, device }) {
  return seats.filter((seat) => devicesOf(seat).has(device)).length > 1;
}

/** Whether a seat's team is on several devices. @param {Seat} seat */
function isSpread(seat) {
  return devicesOf(seat).size > 1;
}

/** A landing names no seat: it is the spinner's to enter. @param {GameView} view @param {Move} move */
export function seatOf({ game }, move) {
  return move.seat ?? game.spinner;
}

/**
 * Whether a move is first picked and then confirmed: a real top's landing, and what a team on
 * several devices should get to talk about.
 * @param {GameView} view @param {Move} move
 */
export function needsConfirming(view, move) {
  if (move.type === "land") return true;
  // The hands on a shared screen have no cover, and a chip that can be picked is not face down.
  const isOwnAffair = move.type === "bet" ? !isShared(view) : ["hide", "raid"].includes(move.type);
  return isOwnAffair && isSpread(view.seats[seatOf(view, move)]);
}

/** Names the decision for which a shared screen's cover is lifted. @param {GameView} view @param {number} seat */
export function decisionOf(view, seat) {
  return `${view.turn} ${seat}`;
}

/**
 * Whether showing that someone tries this move could tell a rival which chip lies face down.
 * @param {import("./display.js").Display} display @param {Move} move
 */
export function wouldLeak({ view, uncovered }, move) {
  if (!isShared(view)) return false;
  const seat = seatOf(view, move);
  if (move.type === "hide") return uncovered !== decisionOf(view, seat);
  return move.type === "bet" && view.game.face_down[seat];
}
