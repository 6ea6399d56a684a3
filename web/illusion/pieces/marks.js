import { h, svg } from "../../shell/ui/dom.js";
import { arrow } from "./arrow.js";
import { colourName } from "./colours.js";

const PATHS = { tick: "M4 13l5 5L20 6" };

/** A sign in the style of the shell's icons. @param {keyof typeof PATHS} name */
export function mark(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}

/** The round's arrow with its colour in words. @param {import("../view.js").Colour} colour */
export function plaque(colour) {
  return h("p", { class: "ill-plaque" }, arrow(colour), h("b", null, colourName(colour)));
}
