import { t } from "../../shell/texts.js";

/** @returns {Record<string, string>} */
function styleNames() {
  return {
    blocks: t("Blocks"),
    cubes: t("Cubes"),
    fields: t("Fields"),
    flowers: t("Flowers"),
    fronds: t("Leaves"),
    globes: t("Globes"),
    halftone: t("Dots"),
    letters: t("Letters"),
    maze: t("Mazes"),
    pebbles: t("Pebbles"),
    rays: t("Rays"),
    ribbons: t("Ribbons"),
    stars: t("Stars"),
    targets: t("Rings"),
    tiles: t("Tiles"),
    waves: t("Waves"),
    own: t("Own cards"),
  };
}

/** A stock may outlive a style, which then goes by its own name. @param {string} style */
export function styleName(style) {
  const names = styleNames();
  return Object.hasOwn(names, style) ? names[style] : style;
}
