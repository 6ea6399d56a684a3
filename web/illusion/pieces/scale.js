/** The share that fills a bar. No card that we draw has more than 37 % of a colour. */
const FULL_SHARE = 40;

/** A bar's length from 0 to 1, on the one scale of every row. @param {number} share */
export function barLength(share) {
  return Math.min(share / FULL_SHARE, 1);
}
