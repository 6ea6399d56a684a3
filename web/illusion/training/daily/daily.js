import { html, render } from "lit-html";
import { link } from "../../../shell/navigation.js";
import { t } from "../../../shell/texts.js";
import { announce } from "../../../shell/ui/announce.js";
import { button } from "../../../shell/ui/controls.js";
import { icon } from "../../../shell/ui/icons.js";
import { element } from "../../../shell/ui/render.js";
import { followAids, uses } from "../../coach/aids.js";
import { OpenRow } from "../../coach/open-row.js";
import { beads } from "../../coach/verdict.js";
import { chimes } from "../chimes.js";
import { dateInWords, followDate, today } from "../dates.js";
import { dayOf, keepDay, streak } from "../days.js";
import { dealDaily, pictured } from "../deal.js";
import { entries, firstGap, outcomesOf, placingWords } from "../laying.js";
import { followProgress, isDated } from "../progress.js";
import { unreadableNote } from "../unreadable.js";
import { openResult, score } from "./result.js";

/** A day's cards come one at a time. Each is turned once placed, and moves to where it belongs. */
class DailyRow {
  element = element(html`<div class="coach coach-stage daily"></div>`);
  #row = new OpenRow();
  #deal;
  /** The gap that the card in hand lies in; null while the last one is looked at. @type {number | null} */
  #tried = null;
  /** The placements that this tab shows. Another tab may have stored more. */
  #placed = 0;

  /** @param {Awaited<ReturnType<typeof dealDaily>>} deal */
  constructor(deal) {
    this.#deal = deal;
    this.#resume();
    followAids(this.element, () => this.#changeAids().catch(() => {}));
    followProgress(this.element, () => this.#isStale && this.#resume());
    followDate(this.element, () => {
      if (this.#placed || this.#deal.isPast) this.#draw();
      else this.#dealAgain().catch(() => this.#draw());
    });
  }

  /** Goes on from what is stored. */
  #resume() {
    this.#placed = this.#day.gaps.length;
    if (!this.#isOver) this.#takeCard();
    this.#draw();
  }

  async #dealAgain() {
    this.#deal = await dealDaily();
    this.#resume();
  }

  get #isStale() {
    return this.#placed !== this.#day.gaps.length;
  }

  get #isOld() {
    return !this.#deal.isPast && this.#deal.askedOn !== today();
  }

  get #day() {
    return dayOf(this.#deal.date);
  }

  get #outcomes() {
    return outcomesOf(this.#day, this.#deal.cards).slice(0, this.#placed);
  }

  get #isOver() {
    return this.#outcomes.length === this.#deal.cards.length - 1;
  }

  async #changeAids() {
    const deal = await pictured(this.#deal, () => this.element.isConnected);
    if (deal.date === this.#deal.date) this.#deal = deal;
    this.#draw();
  }

  #takeCard() {
    this.#tried = firstGap(this.#outcomes.length + 1);
  }

  #press() {
    if (this.#isStale) this.#resume();
    else if (this.#isOver) this.#showResult();
    else if (this.#tried === null) this.#takeCard();
    else this.#place(this.#tried);
    this.#draw();
    announce(this.#words().join(" "));
  }

  /** @param {number} gap */
  #place(gap) {
    const day = { ...this.#day, gaps: [...this.#day.gaps, gap] };
    day.aided ||= uses("one-colour");
    day.right = outcomesOf(day, this.#deal.cards);
    if (this.#deal.isPast) day.late = true;
    keepDay(day);
    this.#placed = day.gaps.length;
    this.#tried = null;
    const outcomes = this.#outcomes;
    const run = outcomes.length - 1 - outcomes.lastIndexOf(false);
    if (run) chimes.right(run);
    else chimes.wrong();
  }

  #showResult() {
    const { date, colour, isPast } = this.#deal;
    const { aided, late = false } = this.#day;
    const days = isPast ? 0 : streak(date);
    openResult({ date, colour, outcomes: this.#outcomes, aided, late, days });
  }

  #draw() {
    const { date, colour, cards } = this.#deal;
    const outcomes = this.#outcomes;
    const day = dateInWords(date, { weekday: "long", day: "numeric", month: "long" });
    const [lead, detail] = this.#words();
    const next = this.#tried === null ? t("Next card") : t("Place it here");
    const onward = button(t("Play today's row"), () => this.#dealAgain(), { class: "coach-go" });
    const calendar = link("#/illusion/calendar", [icon("calendar"), t("Past rows")], {
      class: "button quiet",
    });
    this.element.classList.toggle("over", this.#isOver);
    render(
      html`<header><h2>${day}</h2>${beads(outcomes, cards.length - 1)}${unreadableNote()}</header>
        ${this.#row.element}
        <footer>
          <p class="coach-status"><b>${lead}</b>${detail}</p>
          ${this.#isOver && this.#isOld ? onward : null}
          ${this.#isOver && this.#deal.isPast ? calendar : null}
          <button class="primary coach-go" @click=${this.#press}>
            ${this.#isOver ? t("Share your result") : next}
          </button>
        </footer>`,
      this.element,
      { host: this },
    );
    const laid = cards.slice(0, outcomes.length + 1);
    const tried = this.#isOver ? null : this.#tried;
    const hand = tried === null ? null : { card: cards[laid.length], gap: tried, move: this.#move };
    this.#row.show(colour, entries(laid, [undefined, ...outcomes], hand));
  }

  #move = (/** @type {number} */ gap) => {
    this.#tried = gap;
    this.#draw();
  };

  #words() {
    const { cards, colour, isPast } = this.#deal;
    const outcomes = this.#outcomes;
    if (!this.#isOver) {
      const right = this.#tried === null ? outcomes.at(-1) : undefined;
      return placingWords(right, cards[outcomes.length], colour);
    }
    if (isPast) return [score(outcomes), this.#day.late ? t("Played after its day.") : ""];
    return [
      score(outcomes),
      this.#isOld ? t("A new row is ready.") : t("A new row comes tomorrow."),
    ];
  }
}

/** @param {string} [date] an earlier day; anything else gives today's row */
export default async function daily(date = "") {
  const isPast = isDated({ date }) && date < today();
  return new DailyRow(await dealDaily(isPast ? date : undefined)).element;
}
