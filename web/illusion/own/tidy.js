// Makes a grainy grid solid, and takes its specks away.
import { COLUMNS, flood, INKS, ROWS } from "./grid.js";

/** @import {Grid} from "./grid.js" */

const VISITED = 255;

/** The mean of the values within so many cells of each. @param {ArrayLike<number>} values @param {number} reach */
export function blurred(values, reach) {
  /** @param {ArrayLike<number>} from @param {number} lines @param {number} length */
  const alongAndTurned = (from, lines, length) => {
    const to = new Float32Array(from.length);
    for (let line = 0; line < lines; line++) {
      let [sum, count] = [0, 0];
      for (let at = -reach; at < length; at++) {
        const [coming, going] = [at + reach < length, at - reach > 0];
        if (coming) sum += from[line * length + at + reach];
        if (going) sum -= from[line * length + at - reach - 1];
        count += Number(coming) - Number(going);
        if (at >= 0) to[at * lines + line] = sum / count;
      }
    }
    return to;
  };
  return alongAndTurned(alongAndTurned(values, ROWS, COLUMNS), COLUMNS, ROWS);
}

/**
 * Each cell gets the commonest colour around it, if so large a part there has any.
 * @param {Grid} grid @param {number} reach @param {number} enough @returns {Grid}
 */
export function voted(grid, reach, enough) {
  const parts = INKS.map((_, ink) =>
    blurred(
      grid.map((cell) => Number(cell === ink)),
      reach,
    ),
  );
  return grid.map((_, at) => {
    if (1 - parts[0][at] < enough) return 0;
    let best = 1;
    for (let ink = 2; ink < INKS.length; ink++) if (parts[ink][at] > parts[best][at]) best = ink;
    return best;
  });
}

/** A patch of fewer cells takes the ink beside it. @param {Grid} grid @param {number} fewest @returns {Grid} */
export function withoutSpecks(grid, fewest) {
  const [left, tidy] = [grid.slice(), grid.slice()];
  for (let first = 0; first < left.length; first++) {
    if (left[first] === VISITED) continue;
    const cells = flood(left, VISITED, first);
    if (cells.length >= fewest) continue;
    const beside = first % COLUMNS ? first - 1 : first - COLUMNS;
    const ink =
      beside < 0
        ? (cells.map((at) => grid[at + 1]).find((it) => it !== grid[0]) ?? 0)
        : tidy[beside];
    for (const at of cells) tidy[at] = ink;
  }
  return tidy;
}

/** For a card that was too intricate to trace. @param {Grid} grid */
export function simplified(grid) {
  return withoutSpecks(voted(grid, 3, 0.5), 100);
}
