// Shows a grid on a canvas of its own size.
import { COLUMNS, INKS, ROWS } from "./grid.js";

/** Each ink's four bytes, as one number. @type {Uint32Array | undefined} */
let palette;

/** Not by painting them and reading them back, which some browsers blur against tracking. */
function readPalette() {
  const tokens = getComputedStyle(document.documentElement);
  const bytes = INKS.flatMap((ink) => {
    const digits = tokens.getPropertyValue(`--ill-${ink}`).match(/[\da-f]/gi) ?? [];
    const six = digits.map((digit) => digit.repeat(6 / digits.length)).join("");
    return [...[0, 2, 4].map((at) => Number.parseInt(six.slice(at, at + 2), 16)), 255];
  });
  return new Uint32Array(new Uint8Array(bytes).buffer);
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
}

export function newCanvas(width = COLUMNS, height = ROWS) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

const image = new ImageData(COLUMNS, ROWS);
const pixels = new Uint32Array(image.data.buffer);

/** @param {import("./grid.js").Grid} grid @param {HTMLCanvasElement} [canvas] */
export function drawGrid(grid, canvas = newCanvas()) {
  palette ??= readPalette();
  for (let at = 0; at < grid.length; at++) pixels[at] = palette[grid[at]];
  penOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

/** The way that each key moves something on a card. @type {Record<string, number[]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
