import { html, svg } from "lit-html";
import { percent, t } from "../../shell/texts.js";
import { arrow } from "../pieces/arrow.js";
import { colourName, ink } from "../pieces/colours.js";

/** @typedef {import("../view.js").Colour} Colour */

const [WIDTH, HEIGHT] = [50, 70];
/** What the example cards hold besides their red. @type {[Colour, number][]} */
const OTHERS = [
  ["yellow", 12],
  ["green", 9],
  ["blue", 6],
];

/** A card beside its back. */
export function sharing() {
  /** @type {[Colour, number][]} */
  const shares = [["red", 24], ...OTHERS];
  const figures = shares.map(([colour, share], n) => [
    svg`<circle cx="9" cy=${12 + n * 15.5} r="5" fill=${ink(colour)} />`,
    words(percent(share / 100), 32, 16 + n * 15.5, 11, "var(--ill-print)"),
  ]);
  return scene(framed(52, 16, face(24, 2), 1.7), framed(164, 16, figures, 1.7));
}

/** A card on its way into a gap. */
export function placing() {
  const colour = colourName("red");
  return scene(
    pointer("red", 10, 82, 40),
    framed(60, 58, face(7, 1)),
    svg`<rect x="119" y="57" width="52" height="72" rx="4" fill="none" stroke="var(--accent)"
      stroke-width="2" stroke-dasharray="5" />`,
    framed(180, 58, face(24, 2)),
    framed(240, 58, face(34, 4)),
    svg`<g transform="rotate(-8 145 50)">${framed(122, 12, face(15, 3))}</g>`,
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
  ].map(([share, columns], n) => [
    framed(60 + n * 60, 72, face(share, columns)),
    svg`<rect x=${68 + n * 60} y=${66 - share * 1.3} width="34" height=${share * 1.3}
      fill=${ink("red")} stroke=${ink("white")} />`,
    words(percent(share / 100), 85 + n * 60, 61 - share * 1.3),
  ]);
  return scene(
    pointer("red", 10, 92, 40),
    cards,
    svg`<path d="M175 8V146" stroke="var(--accent)" stroke-width="2.5" stroke-dasharray="5" />
      <circle cx="175" cy="68" r="10" fill="var(--accent)" />
      <path d="m171 64 8 8m0-8-8 8" stroke="var(--ink)" stroke-width="2.5" />`,
  );
}

export function winning() {
  const colours = /** @type {Colour[]} */ (["green", "red", "yellow"]);
  return scene(colours.map((colour, n) => pointer(colour, 22 + n * 88, 46, 82)));
}

/** @param {unknown[]} parts */
function scene(...parts) {
  return html`<svg viewBox="0 0 300 150" aria-hidden="true">${parts}</svg>`;
}

/** @param {Colour} colour @param {number} x @param {number} y @param {number} width */
function pointer(colour, x, y, width) {
  return svg`<svg x=${x} y=${y} width=${width} height=${width * 0.72}>${arrow(colour)}</svg>`;
}

/** @param {string} text @param {number} x @param {number} y */
function words(text, x, y, size = 14, fill = ink("white")) {
  return svg`<text x=${x} y=${y} text-anchor="middle" font-size=${size} fill=${fill}>${text}</text>`;
}

/** @param {number} x @param {number} y @param {unknown} shapes */
function framed(x, y, shapes, scale = 1) {
  return svg`<g transform="translate(${x} ${y}) scale(${scale})">
    <rect x="-2" y="-2" width=${WIDTH + 4} height=${HEIGHT + 4} rx="3" fill="var(--ill-frame)" />
    <rect width=${WIDTH} height=${HEIGHT} fill=${ink("white")} />
    ${shapes}
  </g>`;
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
    return svg`<circle cx=${cx} cy=${cy} r=${r} fill=${ink("red")} />`;
  });
  let y = HEIGHT;
  const stripes = OTHERS.map(([colour, share]) => {
    const height = (HEIGHT * share) / 100;
    y -= height;
    return svg`<rect y=${y} width=${WIDTH} height=${height} fill=${ink(colour)} />`;
  });
  return [dots, stripes];
}

/** A picture beside its words. @param {unknown} picture @param {string} title @param {string[]} paragraphs */
export function step(picture, title, ...paragraphs) {
  const words = paragraphs.map((text) => html`<p>${text}</p>`);
  return html`<section class="ill-step">${picture}<div><h3>${title}</h3>${words}</div></section>`;
}
