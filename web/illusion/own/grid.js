// A card as it is painted: a cell for each ink, as games/illusion/own/grid.py reads them.

export const [COLUMNS, ROWS] = [250, 350];
/** A cell holds a place in this list. */
export const INKS = /** @type {const} */ (["white", "red", "yellow", "green", "blue"]);
const LETTERS = ".rygb";

/** @typedef {Uint8Array} Grid @typedef {{x: number, y: number}} Point In cells. */
/** @typedef {"circle" | "square" | "triangle"} Shape */

export const blankGrid = () => new Uint8Array(COLUMNS * ROWS);

/** The rows, as a table takes them. @param {Grid} grid */
export function cellsOf(grid) {
  const text = new TextDecoder().decode(grid.map((ink) => LETTERS.charCodeAt(ink)));
  return Array.from({ length: ROWS }, (_, y) => text.slice(y * COLUMNS, (y + 1) * COLUMNS));
}

/** The rows as they are kept, with "3r" for "rrr". @param {Grid} grid */
export function packed(grid) {
  return cellsOf(grid).map((row) => row.replace(/(.)\1+/g, (run, ink) => run.length + ink));
}

/** @param {string} row @returns {string} */
export function unpackedRow(row) {
  return row.replace(/(\d{1,3})(\D)/g, (_, count, ink) => ink.repeat(count));
}

/** @param {string[]} rows @returns {Grid} */
export function unpacked(rows) {
  const text = rows.map(unpackedRow).join("");
  return blankGrid().map((_, at) => Math.max(0, LETTERS.indexOf(text[at])));
}

/**
 * Paints the cells around some points whose middles pass a test.
 * @param {Grid} grid @param {number} ink @param {Point[]} points @param {number} reach
 * @param {(x: number, y: number) => boolean} isInside
 */
function paint(grid, ink, points, reach, isInside) {
  const span = (/** @type {"x" | "y"} */ axis, /** @type {number} */ most) => [
    Math.max(0, Math.floor(Math.min(...points.map((point) => point[axis])) - reach)),
    Math.min(most, Math.ceil(Math.max(...points.map((point) => point[axis])) + reach)),
  ];
  const [[left, right], [top, bottom]] = [span("x", COLUMNS), span("y", ROWS)];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (isInside(x + 0.5, y + 0.5)) grid[y * COLUMNS + x] = ink;
  }
}

/** A straight stroke with round ends. @param {Grid} grid @param {number} ink @param {Point} from @param {Point} to @param {number} radius */
export function stroke(grid, ink, from, to, radius) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = dx * dx + dy * dy || 1;
  paint(grid, ink, [from, to], radius, (x, y) => {
    const along = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / length));
    return (x - from.x - along * dx) ** 2 + (y - from.y - along * dy) ** 2 <= radius ** 2;
  });
}

/** @param {Grid} grid @param {number} ink @param {Shape} shape @param {Point} at @param {number} radius */
export function stamp(grid, ink, shape, at, radius) {
  /** @type {(x: number, y: number) => boolean} */
  const isInside = {
    circle: (/** @type {number} */ x, /** @type {number} */ y) => x * x + y * y <= 1,
    square: (/** @type {number} */ x, /** @type {number} */ y) => Math.max(x, -x, y, -y) <= 0.9,
    triangle: (/** @type {number} */ x, /** @type {number} */ y) =>
      y <= 0.8 && Math.abs(x) * 1.8 <= y + 1,
  }[shape];
  paint(grid, ink, [at], radius, (x, y) => isInside((x - at.x) / radius, (y - at.y) / radius));
}

/** Gives a cell's whole patch another ink. @param {Grid} grid @param {number} ink @param {number} first @returns {number[]} its cells */
export function flood(grid, ink, first) {
  const old = grid[first];
  const cells = old === ink ? [] : [first];
  const take = (/** @type {number} */ at) => {
    if (grid[at] !== old) return;
    grid[at] = ink;
    cells.push(at);
  };
  grid[first] = ink;
  for (const at of cells) {
    if (at % COLUMNS) take(at - 1);
    if ((at + 1) % COLUMNS) take(at + 1);
    take(at - COLUMNS);
    take(at + COLUMNS);
  }
  return cells;
}

/** @param {Grid} grid @param {number} ink @param {Point} at */
export function fill(grid, ink, { x, y }) {
  const within = (/** @type {number} */ n, /** @type {number} */ most) =>
    Math.min(Math.max(0, Math.floor(n)), most - 1);
  flood(grid, ink, within(y, ROWS) * COLUMNS + within(x, COLUMNS));
}
