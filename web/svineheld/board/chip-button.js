import { percent, t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { chipPicture, colourName } from "../pieces/chip.js";
import { payRange } from "../pieces/wheel.js";

/**
 * A chip to choose, with its chance to win and what it pays.
 * @param {import("../view.js").Game} game @param {import("../view.js").Colour} colour
 * @param {(event: MouseEvent) => void} onclick
 */
export function chipButton(game, colour, onclick) {
  const chance = percent(game.chances[colour]);
  const values = { colour: colourName(colour), chance, pays: payRange(game.wheel, colour) };
  const label = t("{colour}, {chance} chance, pays {pays}", values);
  return h(
    "button",
    {
      class: "sv-chip-button",
      "aria-label": label,
      title: label,
      "data-pays": values.pays,
      onclick,
    },
    chipPicture(colour),
    chance,
  );
}
