import { percent, t } from "../../shell/texts.js";
import { isOnlySeat, playerName } from "../board/teams.js";
import { colourName } from "../pieces/colours.js";

/** @typedef {import("../view.js").IllusionView} View @typedef {import("../view.js").Round} Round */

/** @param {View} view @param {Round} round */
export function whoDoubts(view, { doubter }) {
  if (isYou(view, doubter)) return t("You doubt the row!");
  return t("{name} doubts the row!", { name: playerName(view, doubter) });
}

/** @param {Round} round */
export function verdict({ breaks }) {
  return breaks.length ? t("The row is wrong!") : t("The row is right!");
}

/** What the cards showed, and who takes the arrow for it. @param {View} view @param {Round} round */
export function why(view, round) {
  return `${finding(round)} ${taking(view, round)}`;
}

/** @param {Round} round */
function finding({ breaks: [at], shares, arrow }) {
  const colour = colourName(arrow);
  if (at === undefined) return t("The {colour} never drops.", { colour });
  const [high, low] = [shares[at - 1], shares[at]].map((share) => percent(share / 100));
  return t("The {colour} drops from {high} to {low}.", { colour, high, low });
}

/** @param {View} view @param {Round} round */
function taking(view, { breaks, taker }) {
  if (isYou(view, taker)) {
    return breaks.length
      ? t("You were right to doubt, and take the arrow.")
      : t("You placed last and take the arrow.");
  }
  const name = playerName(view, taker);
  return breaks.length
    ? t("{name} was right to doubt, and takes the arrow.", { name })
    : t("{name} placed last and takes the arrow.", { name });
}

/** @param {View} view @param {number} seat */
function isYou(view, seat) {
  return isOnlySeat(view, seat) && !view.seats[seat].members;
}
