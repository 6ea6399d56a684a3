import { html, render } from "lit-html";
import { isPassing } from "../../../shell/net/api.js";
import { recall, remember } from "../../../shell/preferences.js";
import { t, tn } from "../../../shell/texts.js";
import { announce } from "../../../shell/ui/announce.js";
import { cheer } from "../../../shell/ui/confetti.js";
import { attempt } from "../../../shell/ui/controls.js";
import { icon } from "../../../shell/ui/icons.js";
import { element } from "../../../shell/ui/render.js";
import { followAids } from "../../coach/aids.js";
import { OpenRow } from "../../coach/open-row.js";
import { chimes } from "../chimes.js";
import { dealNext, newSeed, pictured } from "../deal.js";
import { entries, firstGap, gapOf, placingWords } from "../laying.js";
import { best, noteScore } from "./best.js";
import "./endless.css";

/**
 * @typedef {{seed: number, score: number, toBeat: number, row: import("../deal.js").Dealt[]}} Run
 * @typedef {import("../deal.js").Hand & {run: Run}} Turn The row's cards, and last the one to place.
 */

const RUN = "illusion.endless-run";
/** The oldest card leaves, so that the row always fits and always has room. */
const MOST_LAID = 5;

const keptRun = () => recall(RUN, /** @type {Run | null} */ (null));

/** @param {Run} run @returns {Promise<Turn>} */
async function deal(run) {
  const { colour, card } = await dealNext(run);
  if (!run.row.length) return deal({ ...run, row: [card] });
  return pictured({ run, colour, cards: [...run.row, card] });
}

/** Goes on with the run that is kept, unless its cards are gone. */
async function nextTurn() {
  const run = keptRun();
  const resumed =
    run && (await deal(run).catch((error) => (isPassing(error) ? Promise.reject(error) : null)));
  const turn = resumed || (await deal({ seed: newSeed(), score: 0, toBeat: best(), row: [] }));
  remember(RUN, turn.run);
  return turn;
}

/** Cards come until one is misplaced. Each placement is kept at once, so a reload gives no second try. */
class EndlessRow {
  element = element(html`<div class="coach coach-stage daily endless"></div>`);
  #row = new OpenRow();
  #turn;
  #gap = 0;
  /** Whether the card was placed rightly, once it has been placed. @type {boolean | undefined} */
  #right;

  /** @param {Turn} turn */
  constructor(turn) {
    this.#turn = turn;
    this.#begin(turn);
    followAids(this.element, () => this.#changeAids().catch(() => {}));
  }

  get #score() {
    return this.#turn.run.score + (this.#right ? 1 : 0);
  }

  get #isRecord() {
    return this.#score > this.#turn.run.toBeat;
  }

  /** @param {Turn} turn */
  #begin(turn) {
    this.#turn = turn;
    this.#right = undefined;
    this.#move(firstGap(turn.run.row.length));
  }

  #move = (/** @type {number} */ gap) => {
    this.#gap = gap;
    this.#draw();
  };

  async #changeAids() {
    const turn = await pictured(this.#turn, () => this.element.isConnected);
    if (turn.run === this.#turn.run) this.#turn = turn;
    this.#draw();
  }

  async #press() {
    // Another tab may have placed this card already.
    const isStale = JSON.stringify(keptRun()) !== JSON.stringify(this.#turn.run);
    if (this.#right === undefined && !isStale) this.#place();
    else this.#begin(await nextTurn());
    announce(this.#words().join(" "));
  }

  #place() {
    const { run, cards } = this.#turn;
    const { all: _, alone: __, ...card } = cards[run.row.length];
    this.#right = this.#gap === gapOf(card, run.row);
    const row = [...run.row, card].slice(-MOST_LAID);
    remember(RUN, this.#right ? { ...run, score: this.#score, row } : null);
    noteScore(this.#score);
    this.#draw();
    if (this.#right) chimes.right(this.#score);
    else if (this.#isRecord) cheer(this.element);
    else chimes.wrong();
  }

  #words() {
    const { run, cards, colour } = this.#turn;
    const [lead, detail] = placingWords(this.#right, cards[run.row.length], colour);
    if (this.#right === false) return [this.#isRecord ? t("A new best!") : lead, detail];
    const isFirst = !this.#score;
    return [lead, isFirst ? `${detail} ${t("One mistake ends the row.")}` : detail];
  }

  #draw() {
    const { run, cards, colour } = this.#turn;
    const right = this.#right;
    const [lead, detail] = this.#words();
    const onward = right ? t("Next card") : t("Try again");
    this.element.classList.toggle("over", right === false);
    render(
      html`<header>
          <h2>${tn("{n} card placed", "{n} cards placed", this.#score)}</h2>
          <p class="endless-best">${icon("crown")}${t("Best: {n}", { n: best() })}</p>
        </header>
        ${this.#row.element}
        <footer>
          <p class="coach-status"><b>${lead}</b>${detail}</p>
          <button class="primary coach-go" @click=${attempt(() => this.#press())}>
            ${right === undefined ? t("Place it here") : onward}
          </button>
        </footer>`,
      this.element,
    );
    const hand = { card: cards[run.row.length], gap: this.#gap, move: this.#move };
    const marks = cards.map((card) => (card === hand.card ? right : undefined));
    const shown =
      right === undefined ? entries(cards.slice(0, -1), marks, hand) : entries(cards, marks, null);
    this.#row.show(colour, shown);
  }
}

export default async function endless() {
  return new EndlessRow(await nextTurn()).element;
}
