import { html, nothing } from "lit-html";
import { t } from "../../shell/texts.js";
import { button } from "../../shell/ui/controls.js";
import { openDialog, renderDialog } from "../../shell/ui/dialog.js";
import { chipPicture, colourName } from "../pieces/chip.js";
import { isShared, isSpread } from "./sharing.js";
import { presentWords } from "./words.js";

/** @import {Colour, GameView} from "../view.js" */

/** A shared screen shows no face-down chip, yet a teammate may have laid one from elsewhere. @param {GameView} view */
export function peekButton(view) {
  const { mine, seats, game } = view;
  const teams = mine.filter((seat) => game.hidden[seat] && isSpread(seats[seat]));
  if (!isShared(view) || !teams.length || game.landing) return nothing;
  return html`<button @click=${() => peek(view, teams)}>${t("See our chip")}</button>`;
}

/** @param {GameView} view @param {number[]} teams */
function peek(view, teams) {
  /** @param {number} seat */
  const reveal = (seat) => {
    const colour = /** @type {Colour} */ (view.game.hidden[seat]);
    const words = t("Face down: {colour}", { colour: colourName(colour) });
    const content = html`<div class="sv-peek">
      ${chipPicture(colour)}
      <p tabindex="-1">${words}</p>
      ${button(t("Hide it again"), () => dialog.close(), { class: "primary" })}
    </div>`;
    renderDialog(content, dialog);
    /** @type {HTMLElement} */ (dialog.querySelector(".sv-peek p")).focus();
  };
  const covers = teams.map((seat) => button(presentWords(view, seat), () => reveal(seat)));
  const dialog = openDialog(
    t("See our chip"),
    html`<div class="sv-peek"><p>${t("Everyone else: no peeking!")}</p>${covers}</div>`,
  );
}
