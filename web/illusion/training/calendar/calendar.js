import { html } from "lit-html";
import { today } from "../../../shell/clock.js";
import { link } from "../../../shell/navigation.js";
import { followProgress } from "../../../shell/progress/kept.js";
import { t, tn } from "../../../shell/texts.js";
import { cssVars } from "../../../shell/ui/css-vars.js";
import { icon } from "../../../shell/ui/icons.js";
import { element, renderKeepingFocus } from "../../../shell/ui/render.js";
import { dateInWords, daysAfter, followDate } from "../dates.js";
import { dealDaily } from "../deal.js";
import {
  dayAtHand,
  dayOf,
  isFinished,
  isOnTime,
  PLACEMENTS,
  streak,
  TRIES,
} from "../kept/tries.js";
import { unreadableNote } from "../kept/unreadable.js";
import { outcomesOf } from "../rows/laying.js";
import { score } from "../rows/standings.js";
import "./calendar.css";

/** @typedef {import("../kept/tries.js").Try} Day */

const WEEK = 7;
const A_MONDAY = "2024-01-01";

/** @param {string} date */
const firstOfMonth = (date) => `${date.slice(0, 8)}01`;

/** @param {string} first */
function datesOfMonth(first) {
  const dates = Array.from({ length: 31 }, (_, n) => daysAfter(first, n));
  return dates.filter((date) => firstOfMonth(date) === first);
}

/** @param {Day[]} days */
function longestStreak(days) {
  const dates = days.filter(isOnTime).map(({ date }) => date);
  let [longest, run, last] = [0, 0, ""];
  for (const date of [...new Set(dates)].sort()) {
    run = daysAfter(date, -1) === last ? run + 1 : 1;
    [longest, last] = [Math.max(longest, run), date];
  }
  return longest;
}

/** How a day went: its look, its mark, and the same in words. @param {Day} day @returns {[string, unknown, string]} */
function standing(day) {
  if (!day.gaps.length) return ["", null, t("Not played")];
  if (!isFinished(day)) return ["begun", "…", t("Begun")];
  const look = day.late ? "late" : "played";
  const when = day.late ? `. ${t("Played after its day.")}` : "";
  if (!day.right) return [look, "✓", t("Played") + when];
  const right = day.right.filter(Boolean).length;
  const mark = right === PLACEMENTS ? icon("crown") : `${right}/${PLACEMENTS}`;
  return [look, mark, score(day.right) + when];
}

/** @param {string} date @param {Day[]} days */
function square(date, days) {
  const number = Number(date.slice(8));
  if (date > today())
    return html`<span class="calendar-day" aria-hidden="true"><b>${number}</b></span>`;
  const [look, mark, words] = standing(dayOf(date, days));
  const isToday = date === today();
  const content = html`<b aria-hidden="true">${number}</b><small aria-hidden="true">${mark}</small>
    <span class="visually-hidden">${dateInWords(date, { day: "numeric", month: "long" })}: ${words}</span>`;
  return link(`#/illusion/daily${date === dayAtHand() ? "" : `/${date}`}`, content, {
    class: `calendar-day ${look} ${isToday ? "today" : ""}`,
  });
}

/** A month of daily rows, each a link to that row. */
class Calendar {
  element = element(html`<div class="calendar"></div>`);
  #first = firstOfMonth(today());

  constructor() {
    this.#show(this.#first);
    followProgress(this.element, () => this.#draw());
    followDate(this.element, () => this.#draw());
  }

  /** @param {string} date */
  #show(date) {
    if (firstOfMonth(date) > today()) return;
    this.#first = firstOfMonth(date);
    this.#draw();
    // Without an answer, such a day just shows as played.
    this.#scoreOldDays().catch(() => {});
  }

  /** The first release kept a day's gaps alone, so its cards are needed to tell how it went. */
  async #scoreOldDays() {
    const days = TRIES.value.filter(({ set }) => !set);
    for (const day of datesOfMonth(this.#first).map((date) => dayOf(date, days))) {
      if (day.right || !isFinished(day)) continue;
      TRIES.add([
        { ...day, right: outcomesOf(day, (await dealDaily(day.date, !day.common)).cards) },
      ]);
      this.#draw();
    }
  }

  #draw() {
    const days = TRIES.value.filter(({ set }) => !set);
    const first = this.#first;
    const [earlier, later] = [daysAfter(first, -1), firstOfMonth(daysAfter(first, 31))];
    const weekdays = Array.from(
      { length: WEEK },
      (_, n) => html`<span>${dateInWords(daysAfter(A_MONDAY, n), { weekday: "narrow" })}</span>`,
    );
    const column = new Date(first).getUTCDay() || WEEK;
    const figure = (/** @type {string} */ name, /** @type {unknown} */ value) =>
      html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
    const inDays = (/** @type {number} */ n) => tn("{n} day", "{n} days", n);
    renderKeepingFocus(
      html`${unreadableNote()}
        <dl>
          ${figure(t("Streak"), inDays(streak()))}
          ${figure(t("Longest"), inDays(longestStreak(days)))}
          ${figure(t("Played"), new Set(days.filter(isFinished).map(({ date }) => date)).size)}
        </dl>
        <section class="panel">
          <header>
            <button class="quiet" aria-label=${t("The month before")} @click=${() => this.#show(earlier)}>${icon("back")}</button>
            <h2 aria-live="polite">${dateInWords(first, { month: "long", year: "numeric" })}</h2>
            <button class="quiet" aria-label=${t("The month after")} aria-disabled=${later > today()}
              @click=${() => this.#show(later)}>${icon("back")}</button>
          </header>
          <div class="calendar-week" aria-hidden="true">${weekdays}</div>
          <div class="calendar-days" ${cssVars({ "--column": column })}>
            ${datesOfMonth(first).map((date) => square(date, days))}
          </div>
        </section>
        <p>${t("Tap a day to play its row. Only a row that is played on its own day counts for the streak.")}</p>`,
      this.element,
    );
  }
}

export default function calendar() {
  return new Calendar().element;
}
