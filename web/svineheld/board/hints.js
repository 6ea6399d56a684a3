import { t } from "../../shell/texts.js";
import { hint } from "../../shell/ui/hints.js";

/** Explains a decision, the first time that this device meets it. @param {import("../view.js").Move} move */
export function hintAt({ type }) {
  const text = {
    take: t("Tap the parts that you want. A pig needs all eight."),
    hide: t("If your face-down colour wins, you may take a part from your neighbour."),
    spin: t("Tap or flick the top to set it going."),
    bet: t("Throw the colour where you think the top will fall."),
    land: t("When the real top lies still, tap what it shows."),
    raid: t("Your face-down chip won! Choose one of your neighbour's parts."),
  }[type];
  return hint(`svineheld-${type}`, text);
}
