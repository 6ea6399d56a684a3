import { list, t } from "../../shell/texts.js";
import { svg } from "../../shell/ui/dom.js";
import { art } from "./art.js";
import { colourName, symbol } from "./chip.js";

/** @import {Arc, Colour, Wheel} from "../view.js" */

export const ARCS = 12;
export const ARC_DEGREES = 360 / ARCS;
/** @type {Arc} */
const NO_CLEAR_ARC = { colour: "purple", pays: 1 };

/** An arc pointing up, on a wheel of radius 100. The purple ground shows between two. */
const PETAL = "M-8.4-37Q0-39 8.4-37L17-74.5C20-98-20-98-17-74.5Z";

/** The point at an angle clockwise from the top. @param {number} degrees @param {number} radius */
export function pointAt(degrees, radius) {
  const angle = (degrees * Math.PI) / 180;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

/** @param {Wheel} wheel @param {number | null} arc */
export function arcOf(wheel, arc) {
  return arc === null ? NO_CLEAR_ARC : wheel.arcs[arc];
}

/** @param {Arc} one @param {Arc} other */
export function alike(one, other) {
  return one.colour === other.colour && one.pays === other.pays;
}

/** Every way to land, with its chance. @param {Wheel} wheel */
export function outcomes({ arcs, unclear }) {
  const clear = arcs.map((arc) => ({ ...arc, chance: (1 - unclear) / ARCS }));
  return [...clear, { ...NO_CLEAR_ARC, chance: unclear }];
}

/** @param {Wheel} wheel @param {Colour} colour */
export function chanceOf(wheel, colour) {
  return outcomes(wheel).reduce((sum, each) => sum + (each.colour === colour ? each.chance : 0), 0);
}

/** What a colour can pay, such as "1–2". @param {Wheel} wheel @param {Colour} colour */
export function payRange(wheel, colour) {
  const pays = outcomes(wheel)
    .filter((outcome) => outcome.colour === colour && outcome.chance)
    .map((outcome) => outcome.pays);
  return pays.length ? [...new Set([Math.min(...pays), Math.max(...pays)])].join("–") : "0";
}

/** @param {Arc} arc */
export function arcWords({ colour, pays }) {
  return t("{colour} pays {pays}", { colour: colourName(colour), pays });
}

/** @param {Arc} arc @param {number} at */
function arcPicture({ colour, pays }, at) {
  const [face, degrees] = [art.chips[colour], at * ARC_DEGREES];
  const mark = pointAt(degrees, 59);
  return svg(
    "g",
    { class: "sv-arc", "data-arc": at },
    svg("path", { class: "sv-petal", d: PETAL, fill: face.fill, transform: `rotate(${degrees})` }),
    symbol(face, 14, mark.x, mark.y),
    svg("text", { ...pointAt(degrees, 78), dy: "0.35em", fill: face.ink }, pays),
  );
}

/** @param {Wheel} wheel */
export function wheelPicture(wheel) {
  const { purple } = art.chips;
  const kinds = list([...new Set(wheel.arcs.map(arcWords))]);
  const label = t("The wheel: {kinds}. Between two arcs, purple pays 1.", { kinds });
  return svg(
    "svg",
    { class: "sv-wheel", viewBox: "-100 -100 200 200", role: "img", "aria-label": label },
    svg("circle", { class: "sv-rim", r: 97.5, fill: purple.fill }),
    svg("circle", { class: "sv-dish", r: 31 }),
    symbol(purple, 14, -7, 19),
    svg("text", { x: 7, y: 19, dy: "0.35em", fill: purple.ink }, NO_CLEAR_ARC.pays),
    wheel.arcs.map(arcPicture),
    wheel.arcs.map((_, at) => {
      const { x, y } = pointAt((at + 0.5) * ARC_DEGREES, 89);
      return symbol(purple, 7, x, y);
    }),
  );
}

/**
 * Lights these arcs and dims the rest; `null` lights the whole wheel again.
 * @param {Element} picture @param {number[] | null} lit
 */
export function lightArcs(picture, lit) {
  for (const [at, arc] of picture.querySelectorAll(".sv-arc").entries()) {
    arc.classList.toggle("sv-lit", !!lit?.includes(at));
    arc.classList.toggle("sv-dim", !!lit && !lit.includes(at));
  }
}
