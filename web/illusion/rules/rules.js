import { html } from "lit-html";
import { t } from "../../shell/texts.js";
import { attempt } from "../../shell/ui/controls.js";
import { practicePicture } from "../practice/picture.js";
import { doubting, placing, sharing, step, winning } from "./pictures.js";
import "./rules.css";

export function rules() {
  const sections = [
    practiceButton(),
    step(
      sharing(),
      t("How much colour do you see?"),
      t(
        "Each card has red, yellow, green and blue on it. Its back tells how much of the picture each colour covers. Nobody may look at a back: you have only your eyes.",
      ),
    ),
    step(
      placing(),
      t("Build a row, from less to more"),
      t(
        "An arrow picks the colour of the round, and one card opens the row. Take turns to put the next card where you think it belongs: first, last or in any gap. Cards that lie there never swap places.",
      ),
    ),
    step(
      doubting(),
      t("Or doubt the row"),
      t(
        "Does the row look wrong? On your turn, doubt it instead of placing a card. All the cards are turned over.",
      ),
      t(
        "If the colour drops anywhere, you take the arrow, even if the mistake was your own. If it never drops, the player who placed last takes it. Two equal cards side by side are fine.",
      ),
    ),
    step(
      winning(),
      t("Three arrows win"),
      t(
        "Whoever took the arrow starts a new row. The first to hold three arrows wins. Or agree on twelve rounds: then those with the most arrows win.",
      ),
    ),
    notes(t("Where the rulebook is silent"), t("Our reading"), [
      t("You can doubt only on your own turn, and never a row of one card."),
      t("The whole numbers on the backs are compared, not the exact areas."),
      t("The card that lay face up during a doubt opens the next row."),
      t(
        "When the pile runs out, the used cards become a new pile. If there are none, you must doubt.",
      ),
    ]),
    notes(t("Extras, if you want them"), t("House rule"), [
      t(
        "Side calls: when it is not your turn, guess in secret whether the row is right, after each card. Those who watch can guess too. When the cards are turned, all learn who saw it. Guesses never win or cost an arrow.",
      ),
      t("The evening's sharpest eye is whoever has the most right guesses, less their wrong ones."),
      t(
        "Several people can share a seat as a team. Teammates see what each other is trying, and the first to confirm moves for all.",
      ),
      t("With close calls, the cards that are dealt have nearly the same amount of colour."),
      t("With clear differences, each new card is easy to tell from those in the row."),
      t(
        "With a young child at the table, the differences are clear unless you choose close calls, and the child has a helper. Once a round, it says whether a gap looks right. It can be wrong.",
      ),
      t(
        "Your screen can give each colour a pattern, or show only the round's colour. The others can see that you use it.",
      ),
    ]),
  ];
  return html`<article class="ill-rules">${sections}</article>`;
}

function practiceButton() {
  const open = async () => (await import("../practice/practice.js")).openPractice();
  return html`<button class="primary ill-to-practice" @click=${attempt(open)}>
    ${practicePicture()}${t("Practice round")}
  </button>`;
}

/** @param {string} title @param {string} kind @param {string[]} lines */
function notes(title, kind, lines) {
  const items = lines.map((line) => html`<li><b>${kind}</b> ${line}</li>`);
  return html`<section><h3>${title}</h3><ul>${items}</ul></section>`;
}
