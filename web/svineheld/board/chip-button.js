import { html, nothing } from "lit-html";
import { t } from "../../shell/texts.js";
import { chipPicture } from "../pieces/chip.js";
import { oddsWords } from "../pieces/odds.js";

/**
 * A chip to choose, with its chance to win and what it pays.
 * @param {import("../view.js").Odds} odds @param {import("../view.js").Colour} colour
 * @param {(event: MouseEvent) => void} choose @param {boolean} [disabled]
 */
export function chipButton(odds, colour, choose, disabled) {
  const words = oddsWords(odds, colour);
  const label = t("{colour}, {chance} chance, pays {pays}", words);
  return html`<button
    class="sv-chip-button"
    aria-label=${label}
    aria-disabled=${disabled ?? nothing}
    title=${label}
    data-pays=${words.pays}
    @click=${choose}
  >${chipPicture(colour)}${words.chance}</button>`;
}
