import { html, render } from "lit-html";
import { withNames } from "../../../shell/names.js";
import { followProgress } from "../../../shell/progress/kept.js";
import { t } from "../../../shell/texts.js";
import { announce } from "../../../shell/ui/announce.js";
import { cheer } from "../../../shell/ui/confetti.js";
import { attempt } from "../../../shell/ui/controls.js";
import { element } from "../../../shell/ui/render.js";
import { OpenRow } from "../../coach/open-row.js";
import { followAids } from "../../pieces/aids.js";
import { chimes } from "../chimes.js";
import { pictured } from "../deal.js";
import { unreadableNote } from "../kept/unreadable.js";
import { entries, firstGap, gapOf, placingWords } from "./laying.js";

/** @import {Position, Row} from "./row.js" @import {Hand} from "../deal.js" */

/** Plays any row. Cards come one at a time; each is turned once placed, and moves to where it belongs. */
export class RowPlayer {
  element = element(html`<div class="coach coach-stage daily"></div>`);
  #mat = new OpenRow();
  row = /** @type {Row} */ ({});
  #position = /** @type {Omit<Position, "cards"> & Hand} */ ({});
  /** @type {unknown} */
  #stamp;
  /** The gap that the card in hand lies in; null while the last one is looked at. @type {number | null} */
  #gap = null;
  #isOver = false;

  /** @param {Row} row */
  static async of(row) {
    const player = new RowPlayer();
    await player.play(row);
    followAids(player.element, () => player.#changeAids().catch(() => {}));
    followProgress(player.element, () => player.#follow().catch(() => {}));
    return player;
  }

  /** Goes on from what is kept of a row. @param {Row} row */
  async play(row) {
    const found = await row.position();
    const [stamp, isOver] = [row.stamp(), row.isOver()];
    this.#position = await pictured(found);
    [this.row, this.#stamp, this.#isOver] = [row, stamp, isOver];
    this.#gap = isOver ? null : firstGap(found.marks.length);
    this.draw();
  }

  /** Another tab has placed the card in hand. */
  get #isStale() {
    return this.#stamp !== this.row.stamp();
  }

  async #follow() {
    if (this.#gap !== null && this.#isStale) await this.play(this.row);
  }

  async #changeAids() {
    const before = this.#position;
    const { cards } = await pictured(before, () => this.element.isConnected);
    if (before.cards === this.#position.cards) this.#position = { ...this.#position, cards };
    this.draw();
  }

  #goOn = async (/** @type {Row} */ row) => {
    await this.play(row);
    announce(this.#words().join(" "));
  };

  #press() {
    if (this.#gap === null || this.#isStale) return this.#goOn(this.row);
    const { cards, marks } = this.#position;
    const card = cards[marks.length];
    const isRight = this.#gap === gapOf(card, cards.slice(0, marks.length));
    const run = this.row.place(card, this.#gap, isRight);
    this.#position = { ...this.#position, marks: [...marks, isRight] };
    [this.#gap, this.#isOver] = [null, this.row.isOver()];
    this.draw();
    announce(this.#words().join(" "));
    if (this.#isOver && this.row.isFeat?.()) cheer(this.element);
    else if (isRight) chimes.right(run);
    else chimes.wrong();
  }

  #move = (/** @type {number} */ gap) => {
    this.#gap = gap;
    this.draw();
  };

  #words() {
    const { cards, marks, colour } = this.#position;
    const right = this.#gap === null ? marks.at(-1) : undefined;
    return this.row.words(placingWords(right, cards[marks.length - 1], colour));
  }

  draw() {
    const [{ colour, cards, marks }, gap] = [this.#position, this.#gap];
    const [lead, detail] = this.#words();
    const onward = html`<button class="primary coach-go" @click=${attempt(() => this.#press())}>
      ${gap === null ? t("Next card") : t("Place it here")}
    </button>`;
    const hadFocus = this.element.contains(document.activeElement);
    this.element.classList.toggle("over", this.#isOver);
    render(
      html`<header>${this.row.header()}${unreadableNote()}</header>
        ${this.#mat.element}
        <footer>
          <p class="coach-status"><b>${withNames(lead)}</b>${withNames(detail)}</p>
          ${this.#isOver ? this.row.ending(this.#goOn) : onward}
        </footer>`,
      this.element,
    );
    if (hadFocus && !this.element.contains(document.activeElement)) {
      /** @type {HTMLElement} */ (this.element.querySelector("footer .primary")).focus();
    }
    const hand = gap === null ? null : { card: cards[marks.length], gap, move: this.#move };
    this.#mat.show(colour, entries(cards.slice(0, marks.length), marks, hand));
  }
}
