import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { glide, places } from "../../illusion/pieces/glide.js";
import { signature } from "../../illusion/pieces/painter.js";
import { arrived, picture } from "../../illusion/pieces/pictures.js";
import { deviceName } from "../../shell/names.js";
import { onPreference } from "../../shell/preferences.js";
import { fetchedAhead } from "../../shell/ui/picture.js";
import { renderKeepingFocus } from "../../shell/ui/render.js";
import { mat } from "../mat/mat.js";
import { Answering } from "./answering.js";
import { Countdown } from "./countdown.js";
import { crowd } from "./crowd.js";
import { foot } from "./foot.js";
import { callQuestion, head } from "./head.js";
import { leaders } from "./leaders.js";
import { Reveal } from "./reveal.js";
import "./board.css";

/** @import {TogetherView as View} from "../view.js" @import {Scene} from "../mat/scene.js" */

const GLIDE_MS = 600;

/**
 * The cards are served as Illusion's are, and `picture` reads only their address from the view.
 * @param {View} view @param {Scene["arrow"] | null} arrow @returns {Scene["picture"]}
 */
function pictures(view, arrow) {
  return (card, alone) => picture(/** @type {never} */ (view), card, arrow, alone);
}

/** Those that the next question is about. @param {View} view */
function fetchCards(view) {
  const { arrow, row, card } = view.game;
  const cards = card === null ? [] : [card, ...row.map((shown) => shown.card)];
  const address = pictures(view, arrow);
  return arrived(cards.map((number) => fetchedAhead(address(number))));
}

/** A game of Illusion together: each card as a question, and then as a measuring. */
export class Board extends HTMLElement {
  #connection;
  #answering;
  #countdown = new Countdown();
  /** @type {View | undefined} */
  #view;
  /** The measuring on show. It stays until the next card comes. @type {Reveal | undefined} */
  #reveal;
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {import("../../shell/contract.js").Connection} connection */
  constructor(connection) {
    super();
    this.#connection = connection;
    this.#answering = new Answering(connection, this.#draw);
  }

  connectedCallback() {
    this.#listeners = [this.#connection.onTries(this.#draw), onPreference("aids", this.#draw)];
  }

  disconnectedCallback() {
    for (const stop of this.#listeners) stop();
    this.#reveal?.skip();
    this.#countdown.stop();
  }

  /** @param {import("../../shell/contract.js").View} given */
  async show(given) {
    const [view, before] = [/** @type {View} */ (given), this.#view];
    const { last, card } = view.game;
    this.#view = view;
    this.#answering.follow(view);
    this.#countdown.follow(view);
    if (before && last && last.number !== before.game.last?.number) {
      fetchCards(view);
      this.scrollTo(0, 0);
      this.#reveal = new Reveal(view, last, this.#draw);
      await this.#reveal.play(this);
    }
    if (card === null) {
      if (last) this.#reveal ??= new Reveal(view, last, this.#draw);
      return this.#draw();
    }
    const were = this.#reveal && places(this);
    this.#reveal = undefined;
    this.#draw();
    if (were) glide(this, were, GLIDE_MS);
    if (card === before?.game.card) return;
    this.scrollTo(0, 0);
    callQuestion(view);
    // A countdown starts when this resolves, and must not run on a blank card.
    await fetchCards(view);
  }

  #draw = () => {
    const [view, reveal, answering] = [this.#view, this.#reveal, this.#answering];
    if (!view) return;
    const isAnswering = !reveal && answering.seat !== undefined;
    const hadFocus = this.contains(document.activeElement);
    renderKeepingFocus(
      html`<div class="tg-table" data-meaning=${`${view.turn} ${answering.seat}`}>
        ${head(view, reveal, answering.seat, reveal ? null : this.#countdown.element)}
        ${mat(reveal ? this.#measuredScene(view, reveal) : this.#askingScene(view))}
        <div class="tg-people">
          ${isAnswering ? answering.template() : reveal?.step === "leaders" ? leaders(view) : crowd(view, reveal)}
        </div>
        ${keyed(!reveal, foot(view, reveal, this.#connection))}
      </div>`,
      this,
    );
    if (hadFocus && !this.contains(document.activeElement)) {
      this.querySelector("h2")?.focus({ preventScroll: true });
    }
  };

  /** @param {View} view @returns {Scene} */
  #askingScene(view) {
    const { arrow, question } = view.game;
    const { seat, answer, choose } = this.#answering;
    const tries = this.#connection
      .tries()
      .filter((tried) => tried.seat === seat && tried.move)
      .map(({ device, move }) => ({
        name: deviceName(view, device),
        answer: Number(move?.at ?? move?.share),
      }));
    return /** @type {Scene} */ ({
      ...view.game,
      seating: view,
      mine: view.mine,
      tries,
      picture: pictures(view, arrow),
      filled: question === "share" ? answer : null,
      chosen: answer,
      choose: seat === undefined ? undefined : choose,
    });
  }

  /** @param {View} view @param {Reveal} reveal @returns {Scene} */
  #measuredScene(view, { measuring, step, poured }) {
    return {
      ...measuring,
      seating: view,
      mine: view.mine,
      picture: pictures(view, measuring.arrow),
      filled: poured,
      signature: signature(view, measuring.card),
      measured: { measuring, step },
    };
  }
}
customElements.define("together-board", Board);
