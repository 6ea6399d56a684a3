import { html, nothing } from "lit-html";
import { t } from "../../shell/texts.js";
import { chipPicture } from "../pieces/chip.js";
import { oddsWords } from "../pieces/odds.js";
import { pressed, triersLabel } from "./tries.js";

/**
 * A chip to choose, with what it pays, and its chance to win for those who ask.
 * @param {import("./display.js").Display} display @param {import("../view.js").Colour} colour
 * @param {import("../view.js").Move | undefined} move
 * @param {() => void} choose @param {boolean} [disabled]
 */
export function chipButton(display, colour, move, choose, disabled) {
  const words = oddsWords(display.view.game, colour);
  const label = t("{colour}, {chance} chance, pays {pays}", words);
  return html`<button
    class="sv-chip-button"
    data-counts-held
    aria-label=${label}
    aria-disabled=${disabled ?? nothing}
    aria-pressed=${pressed(display, move)}
    title=${label}
    data-pays=${words.pays}
    @click=${choose}
  >${chipPicture(colour)}${display.showsChances ? words.chance : null}${triersLabel(display, move)}</button>`;
}
