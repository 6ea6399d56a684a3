import { html } from "lit-html";
import { placing, sharing, step } from "../../illusion/rules/pictures.js";
import { t } from "../../shell/texts.js";
import { cover, squares } from "../cover.js";
import "../../illusion/rules/rules.css";

export function rules() {
  const sections = [
    step(
      html`<div class="cover">${cover()}</div>`,
      t("Everyone plays at once"),
      t(
        "We made up this game for Illusion's cards. It is not the printed game by Wolfgang Warsch. Nobody waits for a turn, and nobody is out.",
      ),
      t(
        "With many players, put it on a TV: open the table there, and take no seat. Everyone answers on a phone or a shared tablet.",
      ),
    ),
    step(
      sharing(),
      t("How much colour do you see?"),
      t(
        "An arrow picks the colour of the round. One card opens the row, and you are told how much of it has that colour.",
      ),
    ),
    step(
      placing(),
      t("Four cards: pick a gap"),
      t(
        "The row goes from less of the colour to more. Pick in secret where the new card belongs. Then it is measured, and takes its place.",
      ),
      t(
        "A right pick gives 1 point for the first card, then 2, 3 and 4. Next to an equal card, both sides are right.",
      ),
    ),
    step(
      html`<svg viewBox="-82 -12 320 180" aria-hidden="true">${squares(22)}</svg>`,
      t("The last card: guess the number"),
      t(
        "Guess how many percent of the card have the colour. Spot on gives 5 points, one off gives 4, and so on down to 0.",
      ),
      t(
        "After the last round, most points wins, and a tie is shared. If you have not answered when a card is measured, you get nothing for it.",
      ),
      t(
        "In a lesson, you guess the number for all five cards. Each is then laid in the row, to compare with.",
      ),
    ),
  ];
  return html`<article class="ill-rules">${sections}</article>`;
}
