import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { sounds } from "../../illusion/pieces/sounds.js";
import { percent, t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { seatTag } from "../../shell/ui/seat-tag.js";
import { gapName } from "../mat/gaps.js";
import { question } from "./head.js";
import "./answering.css";

/** @import {TogetherView as View} from "../view.js" */

/** This device's answers: one seat at a time tries a gap or a share, and confirms it. */
export class Answering {
  #connection;
  #changed;
  #view = /** @type {View} */ ({});
  /** The seat that has the device now, if it has said so. @type {number | undefined} */
  #asked;
  /** @type {{seat: number, answer: number} | undefined} */
  #tried;
  /** What has been confirmed in this turn, by seat. @type {Map<number, number>} */
  #sent = new Map();

  /** @param {import("../../shell/contract.js").Connection} connection @param {() => void} changed */
  constructor(connection, changed) {
    this.#connection = connection;
    this.#changed = changed;
  }

  /** @param {View} view */
  follow(view) {
    if (view.turn !== this.#view.turn) {
      this.#asked = this.#tried = undefined;
      this.#sent = new Map();
    }
    this.#view = view;
  }

  /** This device's seats that have yet to answer. */
  get #waiting() {
    const { mine, game } = this.#view;
    if (game.card === null) return [];
    const done = [...game.answered, ...game.late, ...this.#sent.keys()];
    return mine.filter((seat) => !done.includes(seat));
  }

  /** The seat that answers now. @returns {number | undefined} */
  get seat() {
    const waiting = this.#waiting;
    return waiting.find((seat) => seat === this.#asked) ?? waiting[0];
  }

  /** What is being tried. A confirmed answer stays on show only where no rival can see it. */
  get answer() {
    const { mine, game } = this.#view;
    if (this.seat !== undefined) return this.#tried?.seat === this.seat ? this.#tried.answer : null;
    return mine.length === 1 ? (game.own[0]?.answer ?? this.#sent.get(mine[0]) ?? null) : null;
  }

  /** @param {number} answer */
  choose = (answer) => {
    const { seat } = this;
    const move = this.#move(answer);
    if (seat === undefined || !move) return;
    this.#tried = { seat, answer };
    this.#connection.try(seat, move);
    sounds.tried();
    this.#changed();
  };

  /** @param {number | null} answer */
  #move(answer) {
    const { seat } = this;
    return this.#view.moves.find(
      (move) => move.seat === seat && (move.at ?? move.share) === answer,
    );
  }

  #confirm = async () => {
    const { seat, answer } = this;
    const [move, sent] = [this.#move(answer), this.#sent];
    if (seat === undefined || answer === null || !move) return;
    sent.set(seat, answer);
    sounds.placed();
    this.#changed();
    announce(question(this.#view, this.seat));
    if (await this.#connection.send({ type: "move", turn: this.#view.turn, move })) return;
    sent.delete(seat);
    this.#changed();
  };

  template() {
    const { answer } = this;
    const { row, question } = this.#view.game;
    const isGuess = question === "share";
    const open = isGuess ? t("Slide to guess") : t("Tap a +");
    /** @param {number} given */
    const where = (given) => (isGuess ? percent(given / 100) : gapName(row, given));
    return html`<div class="tg-answering">
      ${this.#seatChoice()}
      ${isGuess ? this.#slider() : null}
      <button class="primary tg-confirm" aria-disabled=${answer === null} @click=${this.#confirm}>
        ${answer === null ? open : t("Confirm: {where}", { where: where(answer) })}
      </button>
    </div>`;
  }

  /** On a shared device, anyone who has not answered can go next. */
  #seatChoice() {
    if (this.#view.mine.length < 2) return null;
    const [view, current] = [this.#view, this.seat];
    const take = (/** @type {number} */ seat) => () => {
      this.#asked = seat;
      this.#changed();
    };
    const each = this.#waiting.map(
      (seat) => html`<button aria-pressed=${seat === current} @click=${take(seat)}>
        ${seatTag(view, seat)}
      </button>`,
    );
    return html`<div class="tg-seats" role="group" aria-label=${t("Who answers now?")}>${each}</div>`;
  }

  #slider() {
    const share = this.answer ?? 0;
    const slide = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      this.choose(target.valueAsNumber);
    return html`<div class="tg-slider">
      <button aria-label=${t("One less")} @click=${() => this.choose(Math.max(share - 1, 0))}>−</button>
      <input type="range" min="0" max="100" .value=${live(String(share))} @input=${slide}
        aria-label=${t("Your guess")} aria-valuetext=${percent(share / 100)}>
      <button aria-label=${t("One more")} @click=${() => this.choose(share + 1)}>+</button>
    </div>`;
  }
}
