import { recall, remember } from "../../../shell/preferences.js";

const NAME = "illusion.endless-best";

/** The most cards that this device has placed without a mistake. */
export function best() {
  return recall(NAME, 0);
}

/** @param {number} score */
export function noteScore(score) {
  if (score > best()) remember(NAME, score);
}
