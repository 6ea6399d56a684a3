import { html, render } from "lit-html";
import { link } from "../../shell/navigation.js";
import { followProgress } from "../../shell/progress/kept.js";
import { t, tn } from "../../shell/texts.js";
import { icon } from "../../shell/ui/icons.js";
import { element } from "../../shell/ui/render.js";
import { COLOURS, ink } from "../pieces/colours.js";
import { dateInWords, followDate } from "../training/dates.js";
import { dayAtHand, dayOf, isFinished, PLACEMENTS, streak } from "../training/kept/tries.js";
import "./today.css";

/** @typedef {import("../training/kept/tries.js").Try} Day */

/** The row in small: a card for each placement, turned once it is made. @param {Day} day */
function smallRow({ gaps, right = [] }) {
  const card = (/** @type {unknown} */ _, /** @type {number} */ n) => {
    if (n < gaps.length && n in right) {
      const mark = right[n] ? "M5 15l4 4 6-10" : "M6 10l8 8m0-8l-8 8";
      return html`<svg class=${right[n] ? "right" : "wrong"} viewBox="0 0 20 28"><path d=${mark} /></svg>`;
    }
    return html`<svg viewBox="0 0 20 28"><circle cx="10" cy="14" r=${2.5 + n} fill=${ink(COLOURS[n % COLOURS.length])} /></svg>`;
  };
  return html`<span class="today-cards" aria-hidden="true">${Array.from({ length: PLACEMENTS }, card)}</span>`;
}

/** @param {Day} day */
function inWords(day) {
  if (!day.gaps.length) return t("One new row each day, the same for everyone.");
  if (!isFinished(day)) return t("Go on where you stopped.");
  const score = { n: day.right?.filter(Boolean).length, count: PLACEMENTS };
  return day.right ? t("{n} of {count} right", score) : t("A new row comes tomorrow.");
}

function content() {
  const [day, days] = [dayOf(dayAtHand()), streak()];
  const row = html`<span class="today-leaf" aria-hidden="true">
      <small>${dateInWords(day.date, { month: "short" })}</small>${Number(day.date.slice(8))}
    </span>
    <span class="today-words">
      <span class="today-title">
        ${t("Today's row")}
        ${days ? html`<span class="today-streak">${icon("flame")}${tn("{n} day in a row", "{n} days in a row", days)}</span>` : null}
      </span>
      ${smallRow(day)}
      <small>${inWords(day)}</small>
    </span>`;
  return link("#/illusion/daily", row, { class: "button today-row" });
}

/** Today's row and the streak. */
export function todaysRow() {
  const panel = element(html`<div class="ill-today"></div>`);
  const draw = () => render(content(), panel);
  draw();
  followDate(panel, draw);
  followProgress(panel, draw);
  return panel;
}
