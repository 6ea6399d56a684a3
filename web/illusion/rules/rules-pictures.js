import { percent, t } from "../../shell/texts.js";
import { svg } from "../../shell/ui/dom.js";
import { arrow } from "../pieces/arrow.js";
import { colourName } from "../pieces/colours.js";
import { PALETTE } from "../pieces/palette.js";

/** @typedef {import("../view.js").Colour} Colour */

const [WIDTH, HEIGHT] = [50, 70];
const ACCENT = "#ffb03a";
/** What the example cards hold besides their red. */
const OTHERS = { yellow: 12, green: 9, blue: 6 };

/** A card beside its back. */
export function sharing() {
  const shares = /** @type {[Colour, number][]} */ (Object.entries({ red: 24, ...OTHERS }));
  const figures = shares.flatMap(([colour, share], n) => [
    svg("circle", { cx: 9, cy: 12 + n * 15.5, r: 5, fill: PALETTE[colour] }),
    words(percent(share / 100), 32, 16 + n * 15.5, { fill: "#1c1c1c", "font-size": 11 }),
  ]);
  return scene(framed(52, 16, face(24, 2), 1.7), framed(164, 16, figures, 1.7));
}

/** A card on its way into a gap. */
export function placing() {
  const colour = colourName("red");
  return scene(
    pointer("red", 10, 82, 40),
    framed(60, 58, face(7, 1)),
    svg("rect", {
      x: 119,
      y: 57,
      width: 52,
      height: 72,
      rx: 4,
      fill: "none",
      stroke: ACCENT,
      "stroke-width": 2,
      "stroke-dasharray": 5,
    }),
    framed(180, 58, face(24, 2)),
    framed(240, 58, face(34, 4)),
    svg("g", { transform: "rotate(-8 145 50)" }, framed(122, 12, face(15, 3))),
    words(t("Less {colour}", { colour }), 58, 46),
    words(t("More {colour}", { colour }), 248, 46),
  );
}

/** A row that breaks. */
export function doubting() {
  const cards = [
    [7, 1],
    [24, 2],
    [15, 3],
    [34, 4],
  ].flatMap(([share, columns], n) => [
    framed(60 + n * 60, 72, face(share, columns)),
    svg("rect", {
      x: 68 + n * 60,
      y: 66 - share * 1.3,
      width: 34,
      height: share * 1.3,
      fill: PALETTE.red,
      stroke: "#fff",
    }),
    words(percent(share / 100), 85 + n * 60, 61 - share * 1.3),
  ]);
  return scene(
    pointer("red", 10, 92, 40),
    ...cards,
    svg("path", { d: "M175 8V146", stroke: ACCENT, "stroke-width": 2.5, "stroke-dasharray": 5 }),
    svg("circle", { cx: 175, cy: 68, r: 10, fill: ACCENT }),
    svg("path", { d: "m171 64 8 8m0-8-8 8", stroke: "#2e1c12", "stroke-width": 2.5 }),
  );
}

export function winning() {
  const colours = /** @type {Colour[]} */ (["green", "red", "yellow"]);
  return scene(...colours.map((colour, n) => pointer(colour, 22 + n * 88, 46, 82)));
}

/** @param {Element[]} parts */
function scene(...parts) {
  return svg("svg", { viewBox: "0 0 300 150", "aria-hidden": true }, parts);
}

/** @param {Colour} colour @param {number} x @param {number} y @param {number} width */
function pointer(colour, x, y, width) {
  return svg("svg", { x, y, width, height: width * 0.72 }, arrow(colour));
}

/** @param {string} text @param {number} x @param {number} y */
function words(text, x, y, look = {}) {
  return svg(
    "text",
    { x, y, "text-anchor": "middle", "font-size": 14, fill: "#fff", ...look },
    text,
  );
}

/** @param {number} x @param {number} y @param {Element[]} shapes */
function framed(x, y, shapes, scale = 1) {
  return svg(
    "g",
    { transform: `translate(${x} ${y}) scale(${scale})` },
    svg("rect", { x: -2, y: -2, width: WIDTH + 4, height: HEIGHT + 4, rx: 3, fill: "#b9b9b9" }),
    svg("rect", { width: WIDTH, height: HEIGHT, fill: "#fff" }),
    shapes,
  );
}

/**
 * A picture whose shares are true: red dots in a square grid, above a stripe of each other colour.
 * @param {number} red In percent. @param {number} columns
 */
function face(red, columns) {
  const cell = WIDTH / columns;
  const r = Math.sqrt((WIDTH * HEIGHT * red) / 100 / Math.PI) / columns;
  const dots = Array.from({ length: columns ** 2 }, (_, n) => {
    const [cx, cy] = [n % columns, Math.floor(n / columns)].map((at) => (at + 0.5) * cell);
    return svg("circle", { cx, cy, r, fill: PALETTE.red });
  });
  let y = HEIGHT;
  const stripes = Object.entries(OTHERS).map(([colour, share]) => {
    const height = (HEIGHT * share) / 100;
    y -= height;
    return svg("rect", { y, width: WIDTH, height, fill: PALETTE[/** @type {Colour} */ (colour)] });
  });
  return [...dots, ...stripes];
}
