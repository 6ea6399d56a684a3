import { html, svg } from "lit-html";
import { ink } from "../illusion/pieces/colours.js";

const white = ink("white");
const HEADS = 9;

/** A card's red, poured into a hundred squares, and a crowd that looks on. */
export function cover() {
  return html`<svg viewBox="0 0 400 280" aria-hidden="true">
    <g transform="translate(52 42) rotate(-9)">${card()}</g>
    <g transform="translate(202 22) rotate(4)">${squares(27)}</g>
    ${Array.from({ length: HEADS }, (_, n) => onlooker(n))}
  </svg>`;
}

function card() {
  const inks = /** @type {const} */ (["red", "blue", "yellow", "red", "green"]);
  const dots = Array.from({ length: 12 }, (_, n) => {
    const [x, y] = [n % 3, Math.floor(n / 3)];
    return svg`<circle cx=${23 + x * 36} cy=${24 + y * 37} r=${17 - ((n * 5) % 7)} fill=${ink(inks[n % 5])} />`;
  });
  return svg`<rect width="118" height="160" rx="5" fill=${white} stroke="var(--ill-frame)" stroke-width="6" />${dots}`;
}

/** A hundred squares, 156 wide, filled from the bottom. @param {number} share */
export function squares(share) {
  const each = Array.from(
    { length: 100 },
    (_, n) => svg`<rect x=${4 + (n % 10) * 15} y=${139 - Math.floor(n / 10) * 15} width="13"
      height="13" rx="2" fill=${n < share ? ink("red") : "var(--neutral)"} />`,
  );
  return svg`<rect width="156" height="156" rx="6" fill=${white} />${each}`;
}

/** @param {number} n */
function onlooker(n) {
  return svg`<path transform="translate(${40 + n * 40} ${n % 2 ? 206 : 220})" stroke=${white}
    stroke-width="3" fill="var(--badge-${n % 5})"
    d="M-18 50c0-32 36-32 36 0zM0 22a13 13 0 1 1 .1 0z" />`;
}
