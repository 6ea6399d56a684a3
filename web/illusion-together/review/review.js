import { html, render } from "lit-html";
import { imageAddress, uses } from "../../illusion/pieces/aids.js";
import { reviewedSeating, withNames } from "../../shell/names.js";
import { lead } from "../../shell/review/lead.js";
import { stepper } from "../../shell/review/stepper.js";
import { language, t } from "../../shell/texts.js";
import { element } from "../../shell/ui/render.js";
import { seatTag } from "../../shell/ui/seat-tag.js";
import { placeOf } from "../board/leaders.js";
import { mat } from "../mat/mat.js";
import { measurement, roomVerdict } from "../mat/verdict.js";
import { mistakes } from "./mistakes.js";
import "./review.css";

/** @import {Review} from "../types.js" @import {Measuring, Seating} from "../view.js" */

/** What a record without drawings shows for a card. */
const BLANK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"/>';

/** @param {import("../../shell/contract.js").Reviewed<Review>} reviewed */
export function reviewPage(reviewed) {
  const { result, review } = reviewed;
  const { measurings } = review;
  if (!measurings.length) return html`<p>${t("No card was measured in this game.")}</p>`;
  const seating = reviewedSeating(reviewed);
  const shown = element(html`<div class="tg-replay"></div>`);
  const label = (/** @type {number} */ n) =>
    t("Round {round}, card {n}", { round: measurings[n].round, n: measurings[n].row.length });
  const show = (/** @type {number} */ n) => render(card(review, measurings[n], seating), shown);
  const steps = stepper(measurings.length, show, label);
  const turnTo = (/** @type {number} */ number) => {
    steps.go(number - 1);
    shown.scrollIntoView({ block: "center" });
  };
  show(0);
  return html`<div class="tg-review stack">
    ${mistakes(review, (each) => picture(review, each.arrow, each.card), turnTo)}
    <h3>${t("Card by card")}</h3>
    <div class="stepped">${shown}${steps}</div>
    <h3>${t("How each player saw")}</h3>
    ${lead(seating, findings(review))}
    ${players(review, result.scores, seating)}
  </div>`;
}

/** @param {number} value */
function tenths(value) {
  return value.toLocaleString(language(), { maximumFractionDigits: 1 });
}

/** @param {Review} review */
function findings({ players }) {
  return [
    { title: t("Most right gaps"), values: players.map(({ right }) => right || null) },
    {
      title: t("Closest guesses"),
      values: players.map(({ off }) => off),
      best: Math.min,
      words: (/** @type {number} */ off) => `±${tenths(off)}`,
    },
  ];
}

/** @param {Review} review @param {Measuring["arrow"]} arrow @param {number} number */
function picture({ fronts }, arrow, number, alone = uses("one-colour")) {
  const front = fronts[number]?.[alone ? arrow : "all"];
  const drawn = front?.[uses("patterns") ? "patterned" : "plain"];
  return imageAddress(drawn ?? BLANK);
}

/** @param {Review} review @param {Measuring} measuring @param {Seating} seating */
function card(review, measuring, seating) {
  const { arrow, share } = measuring;
  const measured = /** @type {const} */ ({ measuring, step: "leaders" });
  return html`<p role="status">
      <b>${measurement(measuring)}.</b> ${withNames(roomVerdict(seating, measuring))}
    </p>
    <div>${mat({ ...measuring, seating, picture: picture.bind(null, review, arrow), filled: share, mine: [], measured })}</div>`;
}

/** @param {Review} review @param {number[]} scores @param {Seating} seating */
function players(review, scores, seating) {
  const hasGaps = review.measurings.some(({ question }) => question === "gap");
  const row = (/** @type {number} */ seat) => {
    const { right, picks, off } = review.players[seat];
    return html`<tr>
      <th scope="row"><span>${placeOf(scores, seat)}.${seatTag(seating, seat)}</span></th>
      ${hasGaps ? html`<td>${right}/${picks}</td>` : null}
      <td>${off === null ? "–" : tenths(off)}</td>
      <td>${scores[seat]}</td>
    </tr>`;
  };
  const heads = [
    t("Player"),
    ...(hasGaps ? [t("Right gaps")] : []),
    t("Guesses off by"),
    t("Points"),
  ];
  return html`<table>
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${[...scores.keys()].sort((a, b) => scores[b] - scores[a]).map(row)}</tbody>
  </table>`;
}
