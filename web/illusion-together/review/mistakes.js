// What the room got wrong: the cards, and the styles.
import { html } from "lit-html";
import { styleName } from "../../illusion/coach/style-names.js";
import { card } from "../../illusion/pieces/card.js";
import { language, t, tn } from "../../shell/texts.js";
import { middleInWords } from "../mat/number-line.js";
import { measurement } from "../mat/verdict.js";

/** @import {MissedCard, MissedStyle, Review} from "../types.js" @import {Measuring} from "../view.js" */

const MOST_CARDS = 3;
const MOST_STYLES = 4;

/** @param {MissedCard | MissedStyle} misses */
function missesInWords({ answers, over, under }) {
  const counted = { n: Math.max(over, under), count: answers };
  if (over && under)
    return t("Of {count} answers, {over} saw too much and {under} too little.", {
      count: answers,
      over,
      under,
    });
  return over
    ? t("{n} of {count} saw too much.", counted)
    : t("{n} of {count} saw too little.", counted);
}

/** @param {number} lean */
function leanInWords(lean) {
  const points = lean.toLocaleString(language(), {
    maximumFractionDigits: 1,
    signDisplay: "exceptZero",
  });
  return t("The middle guess was off by {points}.", { points });
}

/**
 * @param {Review} review @param {(measuring: Measuring) => string} picture
 * @param {(number: number) => void} turnTo shows a measuring
 */
export function mistakes(
  { measurings, missed_cards: cards, missed_styles: styles },
  picture,
  turnTo,
) {
  if (!cards.length) return html`<p>${t("No card fooled anyone.")}</p>`;
  /** @param {number} number @param {string} title @param {string[]} lines */
  const item = (number, title, ...lines) =>
    html`<li><button @click=${() => turnTo(number)}>
      ${card(picture(measurings[number - 1]))}
      <span><b>${title}</b>${lines.map((line) => html`<small>${line}</small>`)}</span>
    </button></li>`;
  const ofCard = (/** @type {MissedCard} */ missed) => {
    const each = measurings[missed.number - 1];
    const title = [measurement(each), missed.style && styleName(missed.style)].filter(Boolean);
    const middle =
      each.middle === null
        ? []
        : [t("The middle guess: {share}", { share: middleInWords(each.middle) })];
    return item(missed.number, title.join(" · "), ...middle, missesInWords(missed));
  };
  const ofStyle = (/** @type {MissedStyle} */ missed) => {
    const { style, numbers, lean } = missed;
    const title = `${styleName(style)} · ${tn("{n} card", "{n} cards", numbers.length)}`;
    return item(
      numbers[0],
      title,
      ...(lean === null ? [] : [leanInWords(lean)]),
      missesInWords(missed),
    );
  };
  const byStyle = html`<h3>${t("The styles that fooled most")}</h3>
    <ul class="tg-mistakes">${styles.slice(0, MOST_STYLES).map(ofStyle)}</ul>`;
  return html`<h3>${t("The cards that fooled most")}</h3>
    <ul class="tg-mistakes">${cards.slice(0, MOST_CARDS).map(ofCard)}</ul>
    ${styles.length ? byStyle : null}`;
}
