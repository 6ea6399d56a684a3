import { svg } from "../../shell/ui/dom.js";
import { PALETTE } from "./palette.js";

const { red, yellow, green, blue } = PALETTE;

/** Three cards in a fan, and an arrow. */
export function cover() {
  return svg(
    "svg",
    { viewBox: "0 0 400 280", "aria-hidden": "true" },
    fanned(-20, dots()),
    fanned(20, waves()),
    fanned(0, rings()),
    svg("path", {
      d: "M110 226H244V208L296 239 244 270V252H110Z",
      fill: red,
      stroke: "#fff",
      "stroke-width": 6,
      "stroke-linejoin": "round",
    }),
  );
}

/**
 * @param {number} degrees
 * @param {SVGElement[]} shapes On a picture of 120 by 168.
 */
function fanned(degrees, shapes) {
  return svg(
    "g",
    { transform: `rotate(${degrees} 200 410) translate(140 22)` },
    svg("rect", { x: -9, y: -6, width: 138, height: 186, rx: 10, opacity: 0.2 }),
    svg("rect", { x: -6, y: -6, width: 132, height: 180, rx: 7, fill: "#b9b9b9" }),
    svg(
      "svg",
      { width: 120, height: 168 },
      svg("path", { d: "M0 0H120V168H0", fill: "#fff" }),
      ...shapes,
    ),
  );
}

function dots() {
  return Array.from({ length: 35 }, (_, n) => {
    const [x, y] = [n % 5, Math.floor(n / 5)];
    const fill = [blue, red, yellow, green][(x + y) % 4];
    return svg("circle", { cx: 12 + x * 24, cy: 12 + y * 24, r: 11.5 - y * 1.1, fill });
  });
}

function waves() {
  return [green, yellow, blue, red, green, blue].map((stroke, n) =>
    svg("path", {
      d: `M-20 ${n * 29 + 16}q20-22 40 0t40 0 40 0 40 0`,
      fill: "none",
      stroke,
      "stroke-width": 7 + ((n * 5) % 12),
    }),
  );
}

function rings() {
  const white = "#fff";
  return [blue, white, yellow, white, green, white, red, white, blue].map((fill, n) =>
    svg("circle", { cx: 60 + n, cy: 72 + n * 3, r: 112 - n * 12.6, fill }),
  );
}
