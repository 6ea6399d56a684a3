import { html, svg } from "lit-html";
import { ink } from "../pieces/colours.js";
import { pattern } from "../pieces/patterns.js";

/** Half the shaft's thickness at each end, and the head's size, in rails. */
const THIN = 0.06;
const THICK = 0.2;
const HEAD = 0.42;
const INSET = 2;
/** Makes the pattern about as fine as on the cards. */
const UNITS_PER_RAIL = 90;

/**
 * The round's arrow, drawn out along the whole row. It swells from less to more.
 * @param {import("./layout.js").Layout} layout @param {import("../view.js").Colour} colour
 * @param {number} length
 */
export function rail(layout, colour, length) {
  const scale = layout.rail / UNITS_PER_RAIL;
  const lines = Array.from({ length: layout.lines }, (_, line) => {
    const corners = outline(layout, line, length);
    const inUnits = corners.map((corner) => corner.map((length) => length / scale));
    return svg`<polygon points=${corners.join(" ")} fill=${ink(colour)} />
      <g transform="scale(${scale})">${pattern(colour, `M${inUnits.join(" ")}Z`)}</g>
      <polyline points=${corners.join(" ")} fill="none" />`;
  });
  return html`<svg class="ill-arrow ill-rail" aria-hidden="true">${lines}</svg>`;
}

/** @param {import("./layout.js").Layout} layout @param {number} line @param {number} length */
function outline({ rail: width, lines, linePitch, sideways }, line, length) {
  const half = (/** @type {number} */ done) => width * (THIN + ((THICK - THIN) * done) / lines);
  const neck = length - INSET - width * HEAD * 1.3;
  const edge = [
    [INSET, half(line)],
    [neck, half(line + 1)],
    [neck, half(line + 1) + width * (HEAD - THICK)],
    [length - INSET, 0],
  ];
  const middle = line * linePitch + width / 2;
  return [...edge, ...edge.map(([along, out]) => [along, -out]).reverse()].map(([along, out]) =>
    sideways ? [middle + out, along] : [along, middle + out],
  );
}
