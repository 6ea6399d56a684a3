import { html, render } from "lit-html";
import { closeOnBack } from "../../shell/navigation.js";
import { onPreference, recall, remember } from "../../shell/preferences.js";
import { t } from "../../shell/texts.js";
import { dismissHint } from "../../shell/ui/hints.js";
import { nextFrame } from "../../shell/ui/motion.js";
import { places } from "../pieces/glide.js";
import { fetchOtherSides, fetchPictures } from "../pieces/pictures.js";
import "./board.css";
import { Reveal } from "../reveal/reveal.js";
import { Play } from "./play.js";
import { newestArrow, seats } from "./seats.js";

/** @typedef {import("../view.js").IllusionView} View @typedef {import("../view.js").Round} Round */

const REVEALED = "illusion-revealed";

/** The seats, and below them either the round being played or the reveal of the last. */
export class Board extends HTMLElement {
  #connection;
  #resizes = new ResizeObserver(() => this.#orient());
  /** @type {(() => void)[]} */
  #stops = [];
  /** @type {View | undefined} */
  #view;
  /** @type {ReturnType<typeof seats> | undefined} */
  #seats;
  /** @type {Play | undefined} */
  #play;
  /** @type {Reveal | undefined} */
  #reveal;
  #skips = false;

  /** @param {import("../../shell/contract.js").Connection} connection */
  constructor(connection) {
    super();
    this.#connection = connection;
  }

  connectedCallback() {
    this.toggleAttribute("data-leaves-corner", true);
    this.#resizes.observe(this);
    this.#stops = [
      onPreference("aids", () => this.#play?.draw()),
      this.#connection.onTries(() => this.#play?.followTries()),
    ];
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    for (const stop of this.#stops) stop();
    this.#reveal?.leave();
  }

  /** @param {import("../../shell/contract.js").View<unknown>} shown */
  async show(shown) {
    const view = /** @type {View} */ (shown);
    const round = view.game.last_round;
    const unseen = round && round.number > this.#lastSeen(view) && !this.#skips;
    this.#skips = false;
    this.#orient();
    this.#view = view;
    if (unseen) await this.#settle(view, round);
    if (this.#skips) return this.#close();
    remember(REVEALED, { game: view.pictures, round: round?.number ?? 0 });
    if (round && view.result) {
      this.#draw(seats(view, null));
      const reveal = this.#reveal?.isBuilt ? this.#reveal : await this.#open(view, round, "");
      return reveal.rest();
    }
    await fetchPictures(view);
    fetchOtherSides(view);
    this.#play ??= new Play(this.#connection, view, () => this.#showAgain());
    this.#draw(seats(view, view.game.on_turn));
    if (unseen) this.#close();
    await this.#play.show(view);
  }

  /** @param {View} view @param {View} before */
  mustShow(view, before) {
    return view.game.last_round?.number !== before.game.last_round?.number;
  }

  skip() {
    this.#skips = true;
    this.#reveal?.leave();
  }

  /** The seats follow the reveal, and so lag behind the view until the arrow is taken. */
  #draw(shownSeats = this.#seats) {
    this.#seats = shownSeats;
    const [play, reveal] = [this.#play?.element, this.#reveal?.element];
    const state = this.#reveal?.isBuilt ? "ill-revealing" : "";
    render(html`<div class="ill-table ${state}">${shownSeats}${play}${reveal}</div>`, this);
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
    this.#draw(seats(view, round.doubter, earlier));
    const from = this.#play ? places(this.#play.element) : new Map();
    const reveal = await this.#open(view, round, view.result ? t("See who won") : t("Next round"));
    await reveal.play(from);
    this.#draw(seats(view, round.taker));
    await reveal.award(newestArrow(this, round.taker));
    if (!view.mine.length) reveal.leaveSoon();
    await reveal.left;
  }

  async #showAgain() {
    const round = this.#view?.game.last_round;
    // A doubt may have come while the button was still in sight.
    const isBusy = Boolean(this.#reveal);
    if (!this.#view || !round || isBusy) return;
    const reveal = await this.#open(this.#view, round, t("Back to the game"));
    if (this.#reveal !== reveal) return;
    reveal.left.then(closeOnBack(reveal.leave));
    await reveal.play(new Map());
    await reveal.left;
    if (this.#reveal === reveal) this.#close();
  }

  /** @param {View} view @param {Round} round @param {string} onward */
  async #open(view, round, onward) {
    dismissHint();
    this.#reveal?.leave();
    const reveal = new Reveal(view, round, onward);
    this.#reveal = reveal;
    await nextFrame();
    this.#draw();
    await reveal.build();
    this.#draw();
    return reveal;
  }

  #close() {
    const hadFocus = this.contains(document.activeElement);
    this.#reveal = undefined;
    this.#draw();
    if (hadFocus) this.#play?.focus();
  }

  #orient() {
    this.classList.toggle("ill-sideways", this.clientHeight > this.clientWidth);
  }
}

customElements.define("illusion-board", Board);
