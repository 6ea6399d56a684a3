// What lies in the paint box.
import { html } from "lit-html";
import { t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { colourName, ink } from "../pieces/colours.js";
import { INKS } from "./grid.js";

/** @typedef {"brush" | "fill" | import("./grid.js").Shape} Tool @typedef {{ink: number, tool: Tool, size: number}} Chosen */

/** For each size, in cells. */
export const BRUSH_RADII = [3, 8, 18];
export const SHAPE_RADII = [16, 36, 66];

const PICTURES = {
  brush: "M21 3c-4 1-9 6-11 10l2 2c4-2 8-8 9-12zM9 15c-4 0-3 4-6 6 4 1 8-1 8-4z",
  fill: "M9 4l9 9-7 7-8-8 7-7M3 12h14M20 16c-3 4-1 5 0 5s3-1 0-5z",
  circle: "M12 3a9 9 0 1 0 .1 0z",
  square: "M4 4h16v16H4z",
  triangle: "M12 3l10 17H2z",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  photo: "M3 7h4l2-3h6l2 3h4v13H3zM12 9a4 4 0 1 0 .1 0",
};

/** @param {keyof typeof PICTURES} name */
export function toolPicture(name) {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PICTURES[name]} /></svg>`;
}

/** The pots, the tools and the sizes. @param {Chosen} chosen @param {(changed: Partial<Chosen>) => void} choose */
export function choices(chosen, choose) {
  /** @template {keyof Chosen} Key @param {Key} key @param {Chosen[Key]} value @param {string} name @param {unknown} picture */
  const one = (key, value, name, picture) =>
    html`<button aria-label=${name} title=${name} aria-pressed=${chosen[key] === value}
      @click=${() => choose({ [key]: value })}>${picture}</button>`;
  const pots = [1, 2, 3, 4, 0].map((place) => {
    const name = INKS[place];
    const pot = html`<i class="paint-pot" ${cssVars({ "--ink": ink(name) })}></i>`;
    return one("ink", place, name === "white" ? t("white") : colourName(name), pot);
  });
  /** @type {[Tool, string][]} */
  const named = [
    ["brush", t("Brush")],
    ["fill", t("Fill")],
    ["circle", t("Circle")],
    ["square", t("Square")],
    ["triangle", t("Triangle")],
  ];
  return {
    pots,
    tools: named.map(([tool, name]) => one("tool", tool, name, toolPicture(tool))),
    sizes: [t("Small"), t("Medium"), t("Large")].map((name, size) =>
      one("size", size, name, html`<i class="paint-size" ${cssVars({ "--size": size })}></i>`),
    ),
  };
}
