import { html, svg } from "lit-html";
import { COLOURS, ink } from "./colours.js";

const [red, yellow, green, blue] = COLOURS.map(ink);
const white = ink("white");

/** Three cards in a fan, and an arrow. */
export function cover() {
  return html`<svg viewBox="0 0 400 280" aria-hidden="true">
    ${fanned(-20, dots())}${fanned(20, waves())}${fanned(0, rings())}
    <path d="M110 226H244V208L296 239 244 270V252H110Z" fill=${red} stroke=${white}
      stroke-width="6" stroke-linejoin="round" />
  </svg>`;
}

/** @param {number} degrees @param {unknown} shapes On a picture of 120 by 168. */
function fanned(degrees, shapes) {
  return svg`<g transform="rotate(${degrees} 200 410) translate(140 22)">
    <rect x="-9" y="-6" width="138" height="186" rx="10" opacity="0.2" />
    <rect x="-6" y="-6" width="132" height="180" rx="7" fill="var(--ill-frame)" />
    <svg width="120" height="168"><path d="M0 0H120V168H0" fill=${white} />${shapes}</svg>
  </g>`;
}

function dots() {
  return Array.from({ length: 35 }, (_, n) => {
    const [x, y] = [n % 5, Math.floor(n / 5)];
    const fill = [blue, red, yellow, green][(x + y) % 4];
    return svg`<circle cx=${12 + x * 24} cy=${12 + y * 24} r=${11.5 - y * 1.1} fill=${fill} />`;
  });
}

function waves() {
  return [green, yellow, blue, red, green, blue].map(
    (stroke, n) => svg`<path d="M-20 ${n * 29 + 16}q20-22 40 0t40 0 40 0 40 0" fill="none"
      stroke=${stroke} stroke-width=${7 + ((n * 5) % 12)} />`,
  );
}

function rings() {
  return [blue, white, yellow, white, green, white, red, white, blue].map(
    (fill, n) => svg`<circle cx=${60 + n} cy=${72 + n * 3} r=${112 - n * 12.6} fill=${fill} />`,
  );
}
