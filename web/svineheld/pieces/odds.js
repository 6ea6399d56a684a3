import { percent, t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { COLOURS, chipPicture, colourName } from "./chip.js";
import { chanceOf, payRange } from "./wheel.js";

/** Each chip's chance and payout on a wheel. @param {import("../view.js").Wheel} wheel */
export function oddsList(wheel) {
  const odds = COLOURS.map((colour) =>
    h(
      "li",
      null,
      chipPicture(colour),
      h("span", { class: "visually-hidden" }, `${colourName(colour)}: `),
      h("b", null, percent(chanceOf(wheel, colour))),
      " ",
      t("pays {pays}", { pays: payRange(wheel, colour) }),
    ),
  );
  return h("ul", { class: "sv-odds" }, odds);
}
