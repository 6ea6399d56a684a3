import { html, svg } from "lit-html";
import { list, t } from "../../shell/texts.js";
import { presets } from "../presets.js";
import { art } from "./art.js";
import { colourName, symbol } from "./chip.js";

/** @import {Arc, Wheel} from "../view.js" */

/** As many as the drawing has room for. */
export const ARCS = 12;
export const ARC_DEGREES = 360 / ARCS;

/** An arc pointing up, on a wheel of radius 100. The purple ground shows between two. */
const PETAL = "M-8.4-37Q0-39 8.4-37L17-74.5C20-98-20-98-17-74.5Z";

/** The point at an angle clockwise from the top. @param {number} degrees @param {number} radius */
export function pointAt(degrees, radius) {
  const angle = (degrees * Math.PI) / 180;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

/** @param {Arc} one @param {Arc} other */
export function alike(one, other) {
  return one.colour === other.colour && one.pays === other.pays;
}

/** @param {Arc} arc */
export function arcWords({ colour, pays }) {
  return t("{colour} pays {pays}", { colour: colourName(colour), pays });
}

/** @param {Arc} arc @param {number} at @param {number[] | null} lit */
function arcPicture({ colour, pays }, at, lit) {
  const [face, degrees] = [art.chips[colour], at * ARC_DEGREES];
  const [mark, number] = [pointAt(degrees, 59), pointAt(degrees, 78)];
  const light = lit && (lit.includes(at) ? "sv-lit" : "sv-dim");
  return svg`<g class="sv-arc ${light}" data-arc=${at}>
    <path class="sv-petal" d=${PETAL} fill=${face.fill} transform="rotate(${degrees})" />
    ${symbol(face, 14, mark.x, mark.y)}
    <text x=${number.x} y=${number.y} dy="0.35em" fill=${face.ink}>${pays}</text>
  </g>`;
}

/**
 * @param {Wheel} wheel
 * @param {number[] | null} [lit] lights these arcs and dims the rest
 * @param {unknown} [extra] is drawn on top, in the wheel's measure
 */
export function wheelPicture({ arcs }, lit = null, extra = null) {
  const { colour, pays } = presets().no_clear_arc;
  const ground = art.chips[colour];
  const kinds = list([...new Set(arcs.map(arcWords))]);
  const label = t("The wheel: {kinds}. Between two arcs, purple pays 1.", { kinds });
  const gaps = arcs.map((_, at) => pointAt((at + 0.5) * ARC_DEGREES, 89));
  return html`<svg class="sv-wheel" viewBox="-100 -100 200 200" role="img" aria-label=${label}>
    <circle class="sv-rim" r="97.5" fill=${ground.fill} />
    <circle class="sv-dish" r="31" />
    ${symbol(ground, 14, -7, 19)}
    <text x="7" y="19" dy="0.35em" fill=${ground.ink}>${pays}</text>
    ${arcs.map((arc, at) => arcPicture(arc, at, lit))}
    ${gaps.map(({ x, y }) => symbol(ground, 7, x, y))}
    ${extra}
  </svg>`;
}
