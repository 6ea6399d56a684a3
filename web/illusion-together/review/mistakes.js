// What the room got wrong: the cards, and the styles.
import { html } from "lit-html";
import { styleName } from "../../illusion/coach/style-names.js";
import { card } from "../../illusion/pieces/card.js";
import { language, percent, t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { middleInWords } from "../mat/number-line.js";
import { measurement } from "../mat/verdict.js";

/** @import {MissedCard, MissedStyle, Review} from "../types.js" @import {Measuring} from "../view.js" */

const MOST_CARDS = 3;
const MOST_STYLES = 6;

/** @param {MissedCard} misses */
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

/** A bar to each side, for the answers that saw too little and too much. @param {MissedStyle[]} styles */
function styleTable(styles) {
  const bar = (/** @type {string} */ side, /** @type {number} */ part) =>
    html`<td class=${side}><span ${cssVars({ "--part": part })}>${percent(part)}</span></td>`;
  const signed = /** @type {const} */ ({ maximumFractionDigits: 1, signDisplay: "exceptZero" });
  const hasLean = styles.some(({ lean }) => lean !== null);
  const row = (/** @type {MissedStyle} */ { style, answers, under, over, lean }) => html`<tr>
    <th scope="row">${styleName(style)}</th>
    ${bar("under", under / answers)}${bar("over", over / answers)}
    ${hasLean ? html`<td>${lean?.toLocaleString(language(), signed) ?? "–"}</td>` : null}
  </tr>`;
  const heads = [
    t("Style"),
    t("Saw too little"),
    t("Saw too much"),
    ...(hasLean ? [t("Middle guess off by")] : []),
  ];
  return html`<h3>${t("The styles that fooled most")}</h3>
    <table class="tg-styles">
      <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>${styles.slice(0, MOST_STYLES).map(row)}</tbody>
    </table>`;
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
  const item = (/** @type {MissedCard} */ missed) => {
    const each = measurings[missed.number - 1];
    const title = [measurement(each), missed.style && styleName(missed.style)].filter(Boolean);
    const middle =
      each.middle !== null && t("The middle guess: {share}", { share: middleInWords(each.middle) });
    return html`<li><button @click=${() => turnTo(missed.number)}>
      ${card(picture(each))}
      <span class="words">
        <b>${title.join(" · ")}</b>
        ${middle ? html`<small>${middle}</small>` : null}
        <small>${missesInWords(missed)}</small>
      </span>
    </button></li>`;
  };
  return html`<h3>${t("The cards that fooled most")}</h3>
    <ul class="tg-mistakes">${cards.slice(0, MOST_CARDS).map(item)}</ul>
    ${styles.length ? styleTable(styles) : null}`;
}
