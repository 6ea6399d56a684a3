import { t } from "../../shell/texts.js";
import { svg } from "../../shell/ui/dom.js";
import { art } from "./art.js";

/** @import {Colour} from "../view.js" */

/** @type {Colour[]} */
export const COLOURS = ["red", "yellow", "blue", "purple"];

/** Every back shows the same snout. */
const BACK = {
  fill: "#f6e7cb",
  ink: "#c2546f",
  symbol:
    "M0 50a50 40 0 1 1 100 0a50 40 0 1 1-100 0M24 50a9 16 0 1 0 18 0a9 16 0 1 0-18 0" +
    "M58 50a9 16 0 1 0 18 0a9 16 0 1 0-18 0",
};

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
  return svg("path", { d, fill: ink, transform });
}

/** A chip, face down for `null`. Its holder names it for a screen reader. @param {Colour | null} colour */
export function chipPicture(colour) {
  const face = colour ? art.chips[colour] : BACK;
  return svg(
    "svg",
    { class: "sv-chip", viewBox: "-50 -48 100 100", "aria-hidden": true, "data-colour": colour },
    svg("circle", { r: 46, cy: 6, fill: art.pig.ink }),
    svg("circle", { r: 45, fill: face.fill, stroke: art.pig.ink, "stroke-width": 2.5 }),
    svg("circle", { class: "sv-notches", r: 39, pathLength: 16, stroke: face.ink }),
    symbol(face, 50),
  );
}
