import { html, svg } from "lit-html";
import { COLOURS, ink } from "./colours.js";

/** A cup with an arrow of each colour in it. */
export function trophy() {
  const arrows = COLOURS.map(
    (colour, n) => svg`<path d="M92 110V40H79L100 9 121 40H108V110Z"
      transform="rotate(${(n - 1.5) * 23} 100 124)" fill=${ink(colour)} stroke=${ink("white")}
      stroke-width="3.5" stroke-linejoin="round" />`,
  );
  return html`<svg viewBox="0 0 200 200" aria-hidden="true">
    ${arrows}
    <path d="M62 100H38q0 36 36 38M138 100h24q0 36-36 38" fill="none"
      stroke="var(--ill-gold-dark)" stroke-width="8" stroke-linejoin="round" />
    <path d="M92 150h16q0 22 14 30H78q14-8 14-30" fill="var(--ill-gold-dark)" />
    <path d="M56 88h88c0 46-18 70-44 70S56 134 56 88" fill="var(--ill-gold)" />
    <rect x="51" y="82" width="98" height="10" rx="5" fill="var(--ill-gold-light)" />
    <path d="m100 103 5 12 13 1-10 9 3 13-11-7-11 7 3-13-10-9 13-1z" fill="var(--ill-gold-shine)" />
    <rect x="66" y="178" width="68" height="16" rx="5" fill="var(--ill-gold)" />
  </svg>`;
}
