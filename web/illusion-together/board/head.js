import { html } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { keyed } from "lit-html/directives/keyed.js";
import { plaque } from "../../illusion/pieces/arrow.js";
import { colourName } from "../../illusion/pieces/colours.js";
import { sounds } from "../../illusion/pieces/sounds.js";
import { seatName, withNames } from "../../shell/names.js";
import { t, tn } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { hint } from "../../shell/ui/hints.js";

/** @import {TogetherView as View} from "../view.js" @import {Reveal} from "./reveal.js" */

const CARDS_IN_A_ROUND = 5;
const LONG_TITLE = 30;

/** What this device is asked, or else what the room is. @param {View} view @param {number} [seat] */
export function question(view, seat) {
  const { mine, game } = view;
  if (mine.length && seat === undefined) {
    if (mine.some((own) => game.late.includes(own))) return t("You join in from the next card.");
    return mine.length > 1 ? t("Everyone here has answered.") : t("Your answer is in.");
  }
  const colour = game.arrow && colourName(game.arrow);
  const asked =
    game.question === "gap"
      ? t("Where does it belong?")
      : t("How much {colour} is there?", { colour });
  return mine.length > 1 && seat !== undefined ? `${seatName(view, seat)}: ${asked}` : asked;
}

/** Tells of a new card. @param {View} view */
export function callQuestion(view) {
  const { round, arrow, row, question: kind } = view.game;
  const colour = arrow && colourName(arrow);
  if (row.length === 1) announce(t("Round {n} is about {colour}.", { n: round, colour }));
  announce(question(view, view.moves[0]?.seat));
  sounds.yourTurn();
  if (!view.moves.length) return;
  if (kind === "share") hint("together-guess", t("Each square is one percent of the picture."));
  else if (row.length === 1)
    hint(
      "together-gap",
      t("Has the big card less {colour} than the small one, or more?", { colour }),
    );
}

/** @param {Reveal} reveal */
function told({ isKnown, verdict, step, measuring }) {
  if (isKnown) return verdict;
  return step === "picks" && measuring.question === "gap"
    ? t("Here are the picks")
    : t("Measuring…");
}

/**
 * @param {View} view @param {Reveal | undefined} reveal @param {number | undefined} seat
 * @param {Element | null} countdown
 */
export function head(view, reveal, seat, countdown) {
  const { round, arrow, row, question: kind } = reveal?.measuring ?? view.game;
  const title = reveal ? told(reveal) : question(view, seat);
  const worth = kind === "gap" ? tn("{n} point", "{n} points", row.length) : t("Up to 5 points");
  const won =
    reveal?.isKnown && reveal.ownSeat !== undefined && reveal.measuring.points[reveal.ownSeat];
  const pips = Array.from(
    { length: CARDS_IN_A_ROUND },
    (_, n) => html`<i class=${n < row.length ? "reached" : ""}></i>`,
  );
  return html`<div class="tg-head">
    ${arrow && keyed(round, plaque(arrow))}
    <h2 tabindex="-1" class=${classMap({ won: !!won, long: title.length > LONG_TITLE })}>${keyed(title, html`<span>${withNames(title)}</span>`)}</h2>
    <p class="tg-progress">
      <span>${t("Round {n} of {count}", { n: round, count: view.game.rounds })}</span>
      <span><span aria-hidden="true">${pips}</span> ${worth}</span>
    </p>
    ${countdown}
  </div>`;
}
