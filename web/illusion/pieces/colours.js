import { t } from "../../shell/texts.js";

/** @typedef {import("../view.js").Colour} Colour */

/** @type {Colour[]} */
export const COLOURS = ["red", "yellow", "green", "blue"];

/** As CSS. @param {Colour | "white"} colour */
export function ink(colour) {
  return `var(--ill-${colour})`;
}

/**
 * As it stands in a sentence: "more red".
 * @param {Colour} colour
 */
export function colourName(colour) {
  return { red: t("red"), yellow: t("yellow"), green: t("green"), blue: t("blue") }[colour];
}
