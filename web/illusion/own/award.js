import { html } from "lit-html";
import { withNames } from "../../shell/names.js";
import { t, tn } from "../../shell/texts.js";
import { card } from "../pieces/card.js";
import { paintedBy } from "../pieces/painter.js";
import "../calls/sharpest.css";

/** The own card that fooled most. @param {import("../../shell/contract.js").View} view @param {import("../../shell/types.js").FoolingCard} fooling */
export function cardAward(view, fooling) {
  const painter = paintedBy(view, fooling.card);
  return html`<p class="ill-sharpest ill-trickiest">
    ${card(`${view.pictures}${fooling.card}.svg`)}
    <span>
      <small>${t("The trickiest own card")}</small>
      <b>${withNames(painter)}</b>
      <span>${tn("It fooled {n} player.", "It fooled {n} players.", fooling.seats)}</span>
    </span>
  </p>`;
}
