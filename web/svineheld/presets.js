import { gameNamed } from "../shell/games.js";

/** The wheels on offer, their odds, and the limits of an owner's wheel, as the server gives them. */
export function presets() {
  return /** @type {import("./view.js").Presets} */ (gameNamed("svineheld").facts.presets);
}
