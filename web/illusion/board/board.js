import { onPreference, recall, remember } from "../../shell/preferences.js";
import { t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { places } from "./glide.js";
import { Play } from "./play.js";
import { Reveal } from "./reveal.js";
import { Seats } from "./seats.js";
import "./board.css";
import "./seats.css";
import "./status.css";
import "./actions.css";
import "./mat.css";
import "./row.css";
import "./reveal.css";
import "./chart.css";

/** @typedef {import("../view.js").IllusionView} View @typedef {import("../view.js").Round} Round */

const REVEALED = "illusion-revealed";

/** The seats, and below them either the round being played or the reveal of the last. */
export class Board extends HTMLElement {
  #seats = new Seats();
  #play;
  #table;
  #resizes = new ResizeObserver(() => this.#orient());
  #stopListening = () => {};
  /** @type {View | undefined} */
  #view;
  /** @type {Reveal | undefined} */
  #reveal;

  /** @param {import("../../shell/contract.js").Line} line */
  constructor(line) {
    super();
    this.#play = new Play(line, () => this.#showAgain());
    this.#table = h("div", { class: "ill-table" }, this.#seats.element, this.#play.element);
  }

  connectedCallback() {
    this.append(this.#table);
    this.#resizes.observe(this);
    this.#stopListening = onPreference("aids", () => this.#play.redraw());
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    this.#stopListening();
    this.#reveal?.leave();
  }

  /** @param {import("../../shell/contract.js").View<unknown>} shown */
  async show(shown) {
    const view = /** @type {View} */ (shown);
    const round = view.game.last_round;
    const unseen = round && round.number > this.#lastSeen(view);
    this.#orient();
    this.#view = view;
    if (unseen) await this.#settle(view, round);
    remember(REVEALED, { game: view.pictures, round: round?.number ?? 0 });
    if (round && view.result) {
      this.#seats.draw(view, null);
      return (this.#reveal ?? this.#open(view, round, "")).rest();
    }
    await this.#play.prepare(view);
    this.#seats.draw(view, view.game.on_turn);
    if (unseen) this.#close();
    await this.#play.show(view);
  }

  /**
   * The last round whose reveal this device saw. One that is new to the game has missed none.
   * @param {View} view
   */
  #lastSeen(view) {
    if (this.#view) return this.#view.game.last_round?.number ?? 0;
    const stored = recall(REVEALED, { game: "", round: 0 });
    return stored.game === view.pictures ? stored.round : Number.POSITIVE_INFINITY;
  }

  /** @param {View} view @param {Round} round */
  async #settle(view, round) {
    const earlier = view.game.arrows.map((held, seat) =>
      seat === round.taker ? held.slice(0, -1) : held,
    );
    this.#seats.draw(view, round.doubter, earlier);
    const from = places(this.#play.element);
    const reveal = this.#open(view, round, view.result ? t("See who won") : t("Next round"));
    await reveal.play(from);
    this.#seats.draw(view, round.taker);
    await reveal.award(this.#seats.newestArrow(round.taker));
    if (!view.mine.length) reveal.leaveSoon();
    await reveal.left;
  }

  async #showAgain() {
    const round = this.#view?.game.last_round;
    if (!this.#view || !round) return;
    const reveal = this.#open(this.#view, round, t("Back to the game"));
    await reveal.play(new Map());
    await reveal.left;
    if (this.#reveal === reveal) this.#close();
  }

  /** @param {View} view @param {Round} round @param {string} onward */
  #open(view, round, onward) {
    this.#reveal?.leave();
    this.#reveal?.element.remove();
    this.#reveal = new Reveal(view, round, onward);
    this.#table.append(this.#reveal.element);
    return this.#reveal;
  }

  #close() {
    const hadFocus = this.contains(document.activeElement);
    this.#reveal?.element.remove();
    this.#reveal = undefined;
    this.#play.resume(hadFocus);
  }

  #orient() {
    this.classList.toggle("ill-sideways", this.clientHeight > this.clientWidth);
  }
}

customElements.define("illusion-board", Board);
