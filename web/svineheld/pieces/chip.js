import { html, nothing, svg } from "lit-html";
import { t } from "../../shell/texts.js";
import { art } from "./art.js";

/** @import {Colour} from "../view.js" */

export const COLOURS = /** @type {Colour[]} */ (Object.keys(art.chips));

/** @param {Colour} colour */
export function colourName(colour) {
  return { red: t("Red"), yellow: t("Yellow"), blue: t("Blue"), purple: t("Purple") }[colour];
}

/**
 * A colour's symbol, centred on a point.
 * @param {{symbol: string, ink: string}} face @param {number} size
 */
export function symbol({ symbol: d, ink }, size, x = 0, y = 0) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return svg`<path d=${d} fill=${ink} transform=${transform} />`;
}

/** A chip, face down for `null`. Its holder names it for a screen reader. @param {Colour | null} colour */
export function chipPicture(colour) {
  const face = colour ? art.chips[colour] : art.back;
  return html`<svg class="sv-chip" viewBox="-50 -48 100 100" aria-hidden="true" data-colour=${colour ?? nothing}>
    <circle r="46" cy="6" fill=${art.pig.ink} />
    <circle r="45" fill=${face.fill} stroke=${art.pig.ink} stroke-width="2.5" />
    <circle class="sv-notches" r="39" pathLength="16" stroke=${face.ink} />
    ${symbol(face, 50)}
  </svg>`;
}
