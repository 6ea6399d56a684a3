import { t } from "../../shell/texts.js";
import { hint } from "../../shell/ui/hints.js";
import { needsConfirming } from "./sharing.js";

/**
 * Explains a decision, the first time that this device meets it.
 * @param {import("../view.js").GameView} view @param {import("../view.js").Move} move
 */
export function hintAt(view, move) {
  const { type } = move;
  const text = {
    take: t("Tap the parts that you want. A pig needs all eight."),
    hide: t("If your face-down colour wins, you may take a part from your neighbour."),
    spin: t("Tap or flick the top to set it going."),
    bet: t("Throw the colour where you think the top will fall."),
    land: t("When the real top lies still, point at that place on the wheel."),
    raid: t("Your face-down chip won! Choose one of your neighbour's parts."),
  }[type];
  return type === "bet" && needsConfirming(view, move)
    ? hint("svineheld-team", t("Your team sees what you pick. The first to throw decides."))
    : hint(`svineheld-${type}`, text);
}
