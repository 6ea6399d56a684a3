import { list, t } from "../../shell/texts.js";
import { svg } from "../../shell/ui/dom.js";
import { art } from "./art.js";

/** @import {Part} from "../view.js" */

/** @type {Part[]} */
export const PARTS = ["head", "jowl", "shoulder", "chop", "belly", "trotter", "ham", "tail"];
const LINE = 4;

/** @param {Part} part */
export function partName(part) {
  return {
    head: t("head"),
    jowl: t("jowl"),
    shoulder: t("shoulder"),
    chop: t("chop"),
    belly: t("belly"),
    trotter: t("trotter"),
    ham: t("ham"),
    tail: t("tail"),
  }[part];
}

/** @param {readonly Part[]} parts */
function lacking(parts) {
  return PARTS.filter((part) => !parts.includes(part));
}

/** @param {readonly Part[]} parts */
function pigWords(parts) {
  if (!parts.length) return t("A pig with no parts yet");
  if (parts.length === PARTS.length) return t("A whole pig");
  const [has, lacks] = [parts, lacking(parts)].map((some) => list(some.map(partName)));
  return t("A pig with {has}. It lacks {lacks}.", { has, lacks });
}

/** @param {Part} part */
function drawing(part) {
  const { outline, fill, details } = art.pig.parts[part];
  return svg(
    "g",
    { "data-part": part },
    svg("path", { d: outline, fill }),
    details.map(({ d, fill = "none", stroke, width }) =>
      svg("path", { d, fill, stroke, "stroke-width": width }),
    ),
    svg("path", { d: outline, fill: "none", stroke: art.pig.ink, "stroke-width": LINE }),
  );
}

/** A pig with these parts, and outlines for the rest. @param {readonly Part[]} parts */
export function pigPicture(parts) {
  const viewBox = `0 0 ${art.pig.width} ${art.pig.height}`;
  return svg(
    "svg",
    { class: "sv-pig", viewBox, role: "img", "aria-label": pigWords(parts) },
    lacking(parts).map((part) => svg("path", { class: "sv-gap", d: art.pig.parts[part].outline })),
    parts.map(drawing),
  );
}

/** The box around a part, in the pig's own measure. @param {Part} part */
function bounds(part) {
  const numbers = art.pig.parts[part].outline.match(/-?[\d.]+/g)?.map(Number) ?? [];
  const [xs, ys] = [0, 1].map((axis) => numbers.filter((_, at) => at % 2 === axis));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** One loose part. @param {Part} part */
export function partPicture(part) {
  const viewBox = Object.values(bounds(part)).join(" ");
  return svg("svg", { class: "sv-part", viewBox, "aria-hidden": true }, drawing(part));
}

/** Where on the screen a part belongs. @param {SVGSVGElement} pig @param {Part} part */
export function placeIn(pig, part) {
  const { a: scale, e: left, f: top } = pig.getScreenCTM() ?? new DOMMatrix();
  const { x, y, width, height } = bounds(part);
  return new DOMRect(left + x * scale, top + y * scale, width * scale, height * scale);
}

export async function trophy() {
  const pig = pigPicture(PARTS);
  pig.classList.add("sv-dancing");
  return pig;
}
