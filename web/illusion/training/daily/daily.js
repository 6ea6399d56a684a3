import { html, render } from "lit-html";
import { percent, t } from "../../../shell/texts.js";
import { announce } from "../../../shell/ui/announce.js";
import { button } from "../../../shell/ui/controls.js";
import { icon } from "../../../shell/ui/icons.js";
import { element } from "../../../shell/ui/render.js";
import { followAids, uses } from "../../coach/aids.js";
import { OpenRow } from "../../coach/open-row.js";
import { beads } from "../../coach/verdict.js";
import { colourName } from "../../pieces/colours.js";
import { sounds } from "../../pieces/sounds.js";
import { chimes } from "../chimes.js";
import { dateInWords, daysInARow, followDate, today } from "../dates.js";
import { dealDaily, faceUp, pictured } from "../deal.js";
import { followProgress, progress, record } from "../progress.js";
import { unreadableNote } from "../unreadable.js";
import { openResult, score } from "./result.js";
import "./daily.css";

/** @typedef {import("../deal.js").Card} Card */

/** Today's cards come one at a time. Each is turned once placed, and moves to where it belongs. */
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
      if (this.#placed) this.#draw();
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
    return this.#deal.askedOn !== today();
  }

  get #day() {
    const { date } = this.#deal;
    return progress().days.find((day) => day.date === date) ?? { date, gaps: [], aided: false };
  }

  get #outcomes() {
    const { cards } = this.#deal;
    return this.#day.gaps.slice(0, Math.min(this.#placed, cards.length - 1)).map((gap, n) => {
      const lower = cards.slice(0, n + 1).filter(({ share }) => share < cards[n + 1].share);
      return gap === lower.length;
    });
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
    this.#tried = Math.ceil((this.#outcomes.length + 1) / 2);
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
    const { date, gaps, aided } = this.#day;
    const day = { date, gaps: [...gaps, gap], aided: aided || uses("one-colour") };
    record((kept) => {
      kept.days = [...kept.days.filter((other) => other.date !== date), day];
    });
    this.#placed = day.gaps.length;
    this.#tried = null;
    const outcomes = this.#outcomes;
    const streak = outcomes.length - 1 - outcomes.lastIndexOf(false);
    if (streak) chimes.right(streak);
    else chimes.wrong();
  }

  #showResult() {
    const { date, colour, cards } = this.#deal;
    const done = progress().days.filter(({ gaps }) => gaps.length >= cards.length - 1);
    const dates = done.map((day) => day.date);
    const { aided } = this.#day;
    openResult({ date, colour, outcomes: this.#outcomes, aided, days: daysInARow(dates, date) });
  }

  #draw() {
    const { date, colour, cards } = this.#deal;
    const outcomes = this.#outcomes;
    const day = dateInWords(date, { weekday: "long", day: "numeric", month: "long" });
    const [lead, detail] = this.#words();
    const next = this.#tried === null ? t("Next card") : t("Place it here");
    const onward = button(t("Play today's row"), () => this.#dealAgain(), { class: "coach-go" });
    this.element.classList.toggle("over", this.#isOver);
    render(
      html`<header><h2>${day}</h2>${beads(outcomes, cards.length - 1)}${unreadableNote()}</header>
        ${this.#row.element}
        <footer>
          <p class="coach-status"><b>${lead}</b>${detail}</p>
          ${this.#isOver && this.#isOld ? onward : null}
          <button class="primary coach-go" @click=${this.#press}>
            ${this.#isOver ? t("Share your result") : next}
          </button>
        </footer>`,
      this.element,
      { host: this },
    );
    this.#row.show(colour, this.#entries(outcomes));
  }

  /** @param {boolean[]} outcomes @returns {import("../../coach/open-row.js").Entry[]} */
  #entries(outcomes) {
    const { cards } = this.#deal;
    const tried = this.#isOver ? null : this.#tried;
    const entry = (/** @type {Card} */ card) => ({ card: card.drawing, picture: faceUp(card) });
    const laid = cards.slice(0, outcomes.length + 1);
    /** @type {import("../../coach/open-row.js").Entry[]} */
    const entries = [...laid]
      .sort((a, b) => a.share - b.share)
      .map((card, at) => ({
        ...entry(card),
        share: card.share,
        right: outcomes[cards.indexOf(card) - 1],
        current: tried === null && card === laid.at(-1),
        sign:
          tried === null ? undefined : this.#gapBeyond(card, at < tried ? at : at + 1, at < tried),
      }));
    if (tried !== null) {
      entries.splice(tried, 0, { ...entry(cards[laid.length]), share: null, current: true });
    }
    return entries;
  }

  /** The gap on a card's far side from the card in hand. @param {Card} card @param {number} gap @param {boolean} before */
  #gapBeyond(card, gap, before) {
    const share = percent(card.share / 100);
    const label = before ? t("Less than {share}", { share }) : t("More than {share}", { share });
    const move = () => {
      this.#tried = gap;
      sounds.tried();
      this.#draw();
      announce(label);
    };
    return html`<button class="daily-gap ${before ? "before" : "after"}" aria-label=${label}
      @click=${move}>${icon("plus")}</button>`;
  }

  #words() {
    const { cards, colour } = this.#deal;
    const outcomes = this.#outcomes;
    const share = percent(cards[outcomes.length].share / 100);
    const named = { share, colour: colourName(colour) };
    if (this.#isOver) {
      return [
        score(outcomes),
        this.#isOld ? t("A new row is ready.") : t("A new row comes tomorrow."),
      ];
    }
    if (this.#tried !== null) {
      return [t("Where does it belong?"), t("Tap a + to move the card.")];
    }
    return outcomes.at(-1)
      ? [t("Right!"), t("It has {share} {colour}.", named)]
      : [t("Fooled you!"), t("It has {share} {colour}, so it belongs here.", named)];
  }
}

export default async function daily() {
  return new DailyRow(await dealDaily()).element;
}
