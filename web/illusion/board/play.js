import { html, render } from "lit-html";
import { t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { dismissHint, hint } from "../../shell/ui/hints.js";
import { icon } from "../../shell/ui/icons.js";
import { element } from "../../shell/ui/render.js";
import { callCount } from "../calls/buttons.js";
import { tellAdvice } from "../helper/helper.js";
import { Beyond } from "../pieces/beyond.js";
import { glide, places } from "../pieces/glide.js";
import { sounds } from "../pieces/sounds.js";
import { actions } from "./actions.js";
import { drag } from "./drag.js";
import { mat, measure } from "./mat.js";
import { gapAt } from "./row.js";
import { slideCards, TRY_MS } from "./slide.js";
import { adviceOn, callTurn, status } from "./status.js";
import { hasTeammates, tryInWords, watchedGap } from "./teams.js";

/** @typedef {import("../view.js").IllusionView} View @typedef {import("./scene.js").Scene} Scene */

/** Doubt appears where the side calls were, and must not catch a tap that was on its way. */
const LATE_TAP_MS = 600;

/** A round being played: choosing a gap, asking the helper, placing, doubting and calling. */
export class Play {
  element = element(html`<div class="ill-play"></div>`);
  #connection;
  #showReveal;
  #view;
  #beyond = new Beyond();
  /** @type {Scene["layout"]} */
  #layout = null;
  /** @type {number | null} */
  #chosen = null;
  /** @type {number | null} */
  #lifted = null;
  /** The turn for which this device has sent its move. @type {number | null} */
  #spent = null;
  /** @type {Scene["tries"]} */
  #tries = [];
  #doubting = false;
  #wasCalling = false;
  /** A side call that the server has yet to answer. @type {{turn: number, sound: boolean} | null} */
  #calling = null;
  #hadTurn = false;
  /** The scene that the cards last slid to. @type {Scene | undefined} */
  #shown;
  /** @type {import("./scene.js").Controls} */
  #controls = {
    choose: (at) => this.#choose(at),
    press: (down) => this.#press(down),
    ask: () => {
      const move = this.#placing();
      return move && this.#connection.send({ type: "ask-helper", turn: this.#view.turn, move });
    },
    doubt: () => this.#doubt(),
    call: (sound) => this.#call(sound),
  };

  /** @param {import("../../shell/contract.js").Connection} connection @param {View} view @param {() => void} showReveal */
  constructor(connection, view, showReveal) {
    this.#connection = connection;
    this.#view = view;
    this.#showReveal = showReveal;
    this.element.onkeydown = ({ key }) => {
      if (key === "Escape") this.#choose(null);
    };
    this.#render();
    new ResizeObserver(() => this.draw()).observe(this.#part(".ill-mat"));
  }

  /** @param {View} view */
  async show(view) {
    const before = this.#shown?.view;
    const newTurn = view.turn !== before?.turn;
    if (newTurn || !view.moves.length) [this.#chosen, this.#doubting] = [null, false];
    if (before?.can_call && view.moves.length) this.#holdDoubt();
    this.element.dataset.meaning = String(view.turn);
    this.#view = view;
    this.#hearTries();
    // The others may still show what this device tried before a reload.
    if (!before && view.moves.length) this.#tell(undefined);
    const sliding = this.#update();
    if (before && view.game.row.length > before.game.row.length) sounds.placed();
    if (newTurn) callTurn(view, this.#part(".ill-status"), !this.#hadTurn);
    else if (view.advice && !before?.advice) tellAdvice(view.advice, adviceOn(this.#scene));
    this.#hadTurn ||= view.moves.length > 0;
    await sliding;
  }

  /** Draws with no motion. The cards get the room that the words leave, so it takes two passes. */
  draw() {
    this.#render();
    this.#layout = measure(this.#part(".ill-mat"), this.#view);
    this.#render();
    this.#beyond.count(this.#part(".ill-row"));
  }

  /** Shows what others are trying now. When the turn is over, the card stays until `show`. */
  followTries() {
    if (this.#connection.latest().turn !== this.#view.turn) return;
    this.#hearTries();
    this.#update();
    announce(tryInWords(this.#scene) ?? "");
  }

  #hearTries() {
    this.#tries = this.#connection.tries().filter(({ turn }) => turn === this.#view.turn);
  }

  focus() {
    this.#part(".ill-status").focus({ preventScroll: true });
  }

  /** @returns {Scene} */
  get #scene() {
    const view = this.#view;
    /** @param {string} kind */
    const can = (kind) => this.#spent !== view.turn && view.moves.some(({ type }) => type === kind);
    const newest = /** @type {typeof view} */ (this.#connection.latest());
    const answered = (newest.turn === view.turn ? newest : view).my_call;
    return {
      view,
      chosen: this.#chosen,
      tried: this.#chosen ?? watchedGap(view, this.#tries),
      lifted: this.#lifted,
      canPlace: can("place"),
      canDoubt: can("doubt") && !this.#wasCalling,
      doubting: this.#doubting,
      tries: this.#tries,
      myCall: this.#calling?.turn === view.turn ? this.#calling.sound : answered,
      layout: this.#layout,
    };
  }

  #render() {
    const [scene, controls, again] = [this.#scene, this.#controls, t("Last reveal")];
    render(
      html`${status(scene)}${mat(scene, controls, this.#beyond)}${actions(scene, controls)}
        ${callCount(scene.view.called)}
        <button class="quiet ill-again" title=${again} aria-label=${again}
          ?hidden=${!scene.view.game.last_round} @click=${this.#showReveal}>
          ${icon("review")}<span>${again}</span>
        </button>`,
      this.element,
    );
  }

  /** Draws, and lets the cards slide to their new places. */
  async #update() {
    const focused = document.activeElement;
    const hadFocus = this.element.contains(focused);
    const [from, before] = [this.#shown, this.#shown ? places(this.element) : new Map()];
    this.draw();
    this.#shown = this.#scene;
    if (hadFocus && (focused !== document.activeElement || focused?.matches(":disabled"))) {
      this.focus();
    }
    await slideCards(this.#part(".ill-mat"), before, from, this.#shown);
    this.#beyond.count(this.#part(".ill-row"));
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.element.querySelector(selector));
  }

  /** @param {PointerEvent} down */
  #press(down) {
    const [row, card] = [this.#part(".ill-row"), this.#view.game.top];
    /** @param {number | null} lifted */
    const hold = (lifted) => {
      this.#lifted = lifted;
      this.#render();
    };
    drag(down, row, {
      lift: () => hold(card),
      gapAt: (x, y) => this.#layout && gapAt(row, this.#layout, x, y),
      hover: (at) => at !== this.#chosen && this.#choose(at),
      drop: (from) => {
        hold(null);
        glide(this.element, new Map([[String(card), from]]), TRY_MS);
      },
    });
  }

  /** @param {number | null} at */
  #choose(at) {
    if (!this.#scene.canPlace) return;
    if (at !== null && at === this.#chosen) return this.#send(this.#placing());
    [this.#chosen, this.#doubting] = [at, false];
    this.#try(this.#placing());
    if (at === null) return;
    sounds.tried();
    if (this.#view.can_ask?.length)
      hint("illusion-helper", t("Not sure? Ask the helper, once a round."));
  }

  #placing() {
    return this.#view.moves.find(({ at }) => at === this.#chosen);
  }

  #doubt() {
    const move = this.#view.moves.find(({ type }) => type === "doubt");
    if (this.#doubting || !hasTeammates(this.#view)) return this.#send(move);
    [this.#chosen, this.#doubting] = [null, true];
    this.#try(move);
    announce(t("Your team can see it. Tap again to doubt."));
  }

  /** @param {import("../../shell/contract.js").Move | undefined} move */
  #try(move) {
    this.#tell(move);
    this.#update();
  }

  /** @param {import("../../shell/contract.js").Move | undefined} move */
  #tell(move) {
    this.#connection.try(this.#view.game.on_turn ?? 0, move ?? null, { isPublic: true });
  }

  /** @param {boolean} sound */
  async #call(sound) {
    const calling = { turn: this.#view.turn, sound };
    this.#calling = calling;
    this.#render();
    sounds.tried();
    await this.#connection.send({ type: "call", ...calling });
    if (this.#calling !== calling) return;
    this.#calling = null;
    this.#render();
  }

  /** @param {import("../../shell/contract.js").Move | undefined} move */
  async #send(move) {
    if (!move || this.#spent === this.#view.turn) return;
    const { turn } = this.#view;
    this.#spent = turn;
    dismissHint();
    this.#update();
    if (await this.#connection.send({ type: "move", turn, move })) return;
    this.#spent = null;
    this.#update();
  }

  #holdDoubt() {
    this.#wasCalling = true;
    setTimeout(() => {
      this.#wasCalling = false;
      this.#render();
    }, LATE_TAP_MS);
  }
}
