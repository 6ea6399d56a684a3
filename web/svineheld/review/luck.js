import { html } from "lit-html";
import { percent, t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { seatTag } from "../../shell/ui/seat-tag.js";
import { points, SOME_LUCK } from "./words.js";

/** @import {SeatedReview} from "./seated.js" */

/** A change in a chance that is smaller than this is not worth a verdict. */
const NOTICEABLE = { solved: 0.05, estimated: 0.1 };
const GREAT_LUCK = 0.4;

/** How much was luck, in all and for each seat. @param {SeatedReview} review */
export function luckAndChoice(review) {
  const heading = html`<h3>${t("Luck or choices?")}</h3>`;
  // What the top gave each seat is known however short the game was.
  if (review.luck_share === null) return html`${heading}${table(review)}`;
  const tenths = Math.round(review.luck_share * 10);
  return html`${heading}<p>${shareWords(tenths)}</p>${shareBar(tenths / 10)}${table(review)}`;
}

/** @param {number} tenths */
function shareWords(tenths) {
  if (tenths >= 9) return t("Nearly all the ups and downs came from the top.");
  if (tenths >= 7) return t("Mostly the top decided, but choices counted too.");
  if (tenths >= 4) return t("The top and the players' choices both counted for a lot.");
  return t("Most of the ups and downs came from the players' choices.");
}

/** @param {number} luck */
function shareBar(luck) {
  return html`<p class="svr-share" ${cssVars({ "--share": luck })}>
    <span>${t("Luck: about {share}", { share: percent(luck) })}</span>
    <span>${t("Choices: about {share}", { share: percent(1 - luck) })}</span>
  </p>`;
}

/** @param {SeatedReview} review */
function table(review) {
  const columns = [t("Player"), t("Luck"), t("Choices")];
  const rows = review.seats.map((_, seat) => {
    const [luck, choice] = [review.luck[seat], review.choice[seat]];
    const clear = Math.abs(choice) >= NOTICEABLE[review.basis];
    const helped = choice > 0 ? t("Paid off") : t("Cost points");
    return html`<tr>
      <th scope="row">${seatTag(review, seat)}</th>
      ${cell(luck, Math.abs(luck) >= SOME_LUCK, luckWords(luck))}
      ${cell(choice, clear, clear ? helped : t("About even"))}
    </tr>`;
  });
  return html`<table>
    <caption>${t("From 40% to 50% chance to win is +10 points.")}</caption>
    <thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

/** @param {number} change @param {boolean} clear @param {string} words */
function cell(change, clear, words) {
  const sign = clear ? Math.sign(change) : 0;
  return html`<td><b data-sign=${sign}>${points(change)}</b> <span>${words}</span></td>`;
}

/** @param {number} luck */
function luckWords(luck) {
  if (Math.abs(luck) < SOME_LUCK) return t("About even");
  if (luck > 0) return luck < GREAT_LUCK ? t("Lucky") : t("Very lucky");
  return -luck < GREAT_LUCK ? t("Unlucky") : t("Very unlucky");
}
