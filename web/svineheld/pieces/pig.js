import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { list, t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { art } from "./art.js";

/** @import {Part} from "../view.js" */

export const PARTS = /** @type {Part[]} */ (Object.keys(art.pig.parts));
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
  const inOrder = PARTS.filter((part) => parts.includes(part));
  const [has, lacks] = [inOrder, lacking(parts)].map((some) => list(some.map(partName)));
  return t("A pig with {has}. It lacks {lacks}.", { has, lacks });
}

/** @param {Part} part */
function drawing(part) {
  const { outline, fill, details } = art.pig.parts[part];
  const lines = details.map(
    ({ d, fill = "none", stroke = nothing, width = nothing }) =>
      svg`<path d=${d} fill=${fill} stroke=${stroke} stroke-width=${width} />`,
  );
  return svg`<g data-part=${part}>
    <path d=${outline} fill=${fill} />
    ${lines}
    <path d=${outline} fill="none" stroke=${art.pig.ink} stroke-width=${LINE} />
  </g>`;
}

/**
 * A pig with these parts, and outlines for the rest.
 * @param {readonly Part[]} parts @param {boolean} [dancing]
 * @param {unknown} [worn] is drawn on top, in the pig's measure
 */
export function pigPicture(parts, dancing = false, worn = null) {
  return html`<svg
    class="sv-pig ${dancing ? "sv-dancing" : ""}"
    viewBox="0 0 ${art.pig.width} ${art.pig.height}"
    role="img"
    aria-label=${pigWords(parts)}
  >
    ${lacking(parts).map((part) => svg`<path class="sv-gap" d=${art.pig.parts[part].outline} />`)}
    ${PARTS.map((part) => (parts.includes(part) ? guard([], () => drawing(part)) : nothing))}
    ${worn}
  </svg>`;
}

/** The box around a part, in the pig's own measure. @param {Part} part */
function bounds(part) {
  const numbers = art.pig.parts[part].outline.match(/-?[\d.]+/g)?.map(Number) ?? [];
  const [xs, ys] = [0, 1].map((axis) => numbers.filter((_, at) => at % 2 === axis));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** One loose part. @param {Part} part @param {string} [turn] a CSS angle, for a part in a stack */
export function partPicture(part, turn) {
  return html`<svg
    class="sv-part"
    viewBox=${guard([part], () => Object.values(bounds(part)).join(" "))}
    aria-hidden="true"
    ${cssVars({ "--turn": turn })}
  >${guard([part], () => drawing(part))}</svg>`;
}

/** Where on the screen a part belongs. @param {SVGSVGElement} pig @param {Part} part */
export function placeIn(pig, part) {
  const { a: scale, e: left, f: top } = pig.getScreenCTM() ?? new DOMMatrix();
  const { x, y, width, height } = bounds(part);
  return new DOMRect(left + x * scale, top + y * scale, width * scale, height * scale);
}

export function trophy() {
  return pigPicture(PARTS, true);
}
