import { html, nothing } from "lit-html";
import { t } from "../../shell/texts.js";
import { button } from "../../shell/ui/controls.js";
import { openDialog, renderDialog } from "../../shell/ui/dialog.js";
import { chipPicture, colourName } from "../pieces/chip.js";
import { isShared } from "./sharing.js";
import { presentWords } from "./words.js";

/** @import {Colour, GameView} from "../view.js" */

/** A shared screen shows no face-down chip, but each may look at their own. @param {GameView} view */
export function peekButton(view) {
  const { mine, game } = view;
  const hiders = mine.filter((seat) => game.hidden[seat]);
  if (!isShared(view) || !hiders.length || game.landing) return nothing;
  return html`<button @click=${() => peek(view, hiders)}>${t("See my chip")}</button>`;
}

/** @param {GameView} view @param {number[]} hiders */
function peek(view, hiders) {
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
  const covers = hiders.map((seat) => button(presentWords(view, seat), () => reveal(seat)));
  const dialog = openDialog(
    t("See my chip"),
    html`<div class="sv-peek"><p>${t("Everyone else: no peeking!")}</p>${covers}</div>`,
  );
}
