import { t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { COLOURS } from "../pieces/chip.js";
import { chipButton } from "./chip-button.js";
import { pick } from "./pick.js";
import { isShared } from "./seating.js";

/** @import {Colour, Game, GameView, Move, Play} from "../view.js" */

/** A seat's four chips, to throw. The buttons last the whole game, so that they keep the focus. */
export class Hand {
  /** @type {Move[]} */
  #bets = [];
  #game;
  #chips;
  #pick;

  /** @param {Game} game @param {number} seat @param {Play} play */
  constructor(game, seat, play) {
    this.seat = seat;
    this.#game = game;
    const bet = (/** @type {Colour} */ colour) =>
      play(...this.#bets.filter((move) => move.colour === colour));
    const onclick = () => this.#bets.length && play(...pick(this.#game, this.#bets));
    this.#chips = COLOURS.map((colour) => chipButton(game, colour, () => bet(colour)));
    this.#pick = h("button", { class: "sv-pick", onclick }, t("Pick for me"));
    this.element = h(
      "div",
      { class: "sv-hand", role: "group", tabindex: -1, "aria-label": t("Chips to throw") },
      this.#chips,
      this.#pick,
    );
  }

  /** @param {GameView} view */
  show(view) {
    const { game, moves } = view;
    this.#game = game;
    this.#bets = moves.filter((move) => move.type === "bet" && move.seat === this.seat);
    const idle = !this.#bets.length;
    // Where others look on, a gap among the four chips would tell which one lies face down.
    const missing = isShared(view) ? null : game.hidden[this.seat];
    for (const [at, chip] of this.#chips.entries()) {
      chip.ariaDisabled = String(idle || COLOURS[at] === missing);
    }
    this.#pick.ariaDisabled = String(idle);
  }

  /** @param {Colour} colour */
  placeOf(colour) {
    return this.#chips[COLOURS.indexOf(colour)];
  }
}
