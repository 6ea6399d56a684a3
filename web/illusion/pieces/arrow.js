import { svg } from "../../shell/ui/dom.js";
import { PALETTE } from "./palette.js";

const OUTLINE = "M8 24H56V7L94 36 56 65V48H8Z";

/**
 * An arrow that points right and fills the width that it is given. Screen readers skip it, so
 * name its colour in words nearby. Without a colour, it is the place for an arrow yet to be won.
 * @param {import("../view.js").Colour} [colour]
 */
export function arrow(colour) {
  const paint = colour
    ? { fill: PALETTE[colour], stroke: "#fff" }
    : { fill: "none", stroke: "currentColor", opacity: "0.4" };
  return svg(
    "svg",
    { class: "ill-arrow", viewBox: "0 0 100 72", "aria-hidden": "true" },
    svg("path", { d: OUTLINE, "stroke-width": "6", "stroke-linejoin": "round", ...paint }),
  );
}
