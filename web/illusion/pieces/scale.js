/** The share that fills a bar. No card that we draw has more than 37 % of a colour. */
const FULL_SHARE = 40;

/**
 * A bar's length from 0 to 1. All rows have one scale, but for those with an own card that is past it.
 * @param {number} share @param {number[]} row
 */
export function barLength(share, row) {
  return share / (Math.max(...row) > FULL_SHARE ? 100 : FULL_SHARE);
}
