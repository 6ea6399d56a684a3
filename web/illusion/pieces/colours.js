import { t } from "../../shell/texts.js";

/** @typedef {import("../view.js").Colour} Colour */

/**
 * As it stands in a sentence: "more red".
 * @param {Colour} colour
 */
export function colourName(colour) {
  return { red: t("red"), yellow: t("yellow"), green: t("green"), blue: t("blue") }[colour];
}
