import { html, render } from "lit-html";
import { t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { dismissHint, hint } from "../../shell/ui/hints.js";
import { icon } from "../../shell/ui/icons.js";
import { element } from "../../shell/ui/render.js";
import { Beyond } from "../pieces/beyond.js";
import { glide, places } from "../pieces/glide.js";
import { sounds } from "../pieces/sounds.js";
import { actions } from "./actions.js";
import { drag } from "./drag.js";
import { mat, measure } from "./mat.js";
import { gapAt } from "./row.js";
import { slideCards, TRY_MS } from "./slide.js";
import { adviceOn, callTurn, status } from "./status.js";

/** @typedef {import("../view.js").IllusionView} View @typedef {import("./scene.js").Scene} Scene */

/** After a move, taps are ignored this long: the next turn may be this same tablet's. */
const DOUBLE_TAP_MS = 450;

/** A round being played: choosing a gap, asking the helper, placing and doubting. */
export class Play {
  element = element(html`<div class="ill-play"></div>`);
  #line;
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
  #ignoringTaps = false;
  #hadTurn = false;
  /** The scene that the cards last slid to. @type {Scene | undefined} */
  #shown;
  /** @type {import("./scene.js").Controls} */
  #controls = {
    choose: (at) => this.#choose(at),
    press: (down) => this.#press(down),
    ask: () => {
      const move = this.#placing();
      return move && this.#line.send({ type: "ask-helper", turn: this.#view.turn, move });
    },
    doubt: () => this.#send(this.#view.moves.find(({ type }) => type === "doubt")),
  };

  /** @param {import("../../shell/contract.js").Line} line @param {View} view @param {() => void} showReveal */
  constructor(line, view, showReveal) {
    this.#line = line;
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
    if (newTurn || !view.moves.length) this.#chosen = null;
    this.#view = view;
    const sliding = this.#update();
    if (before && view.game.row.length > before.game.row.length) sounds.placed();
    if (newTurn) callTurn(view, this.#part(".ill-status"), !this.#hadTurn);
    else if (view.advice && !before?.advice) announce(adviceOn(this.#scene) ?? "");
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

  /** Takes over from a reveal, whose button may have been tapped twice. @param {boolean} focus */
  resume(focus) {
    if (focus) this.#focusStatus();
    this.#ignoreTaps();
  }

  /** @returns {Scene} */
  get #scene() {
    const view = this.#view;
    const busy = this.#ignoringTaps || this.#spent === view.turn;
    const canPlace = !busy && view.moves.some(({ type }) => type === "place");
    const [chosen, lifted, layout] = [this.#chosen, this.#lifted, this.#layout];
    return { view, chosen, lifted, canPlace, busy, layout };
  }

  #render() {
    const [scene, controls, again] = [this.#scene, this.#controls, t("Last reveal")];
    render(
      html`${status(scene)}${mat(scene, controls, this.#beyond)}${actions(scene, controls)}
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
      this.#focusStatus();
    }
    await slideCards(this.#part(".ill-mat"), before, from, this.#shown);
    this.#beyond.count(this.#part(".ill-row"));
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.element.querySelector(selector));
  }

  #focusStatus() {
    this.#part(".ill-status").focus({ preventScroll: true });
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
    this.#chosen = at;
    this.#update();
    if (at === null) return;
    sounds.tried();
    if (this.#view.can_ask?.length)
      hint("illusion-helper", t("Not sure? Ask the helper, once a round."));
  }

  #placing() {
    return this.#view.moves.find(({ at }) => at === this.#chosen);
  }

  /** @param {import("../../shell/contract.js").Move | undefined} move */
  async #send(move) {
    if (!move || this.#scene.busy) return;
    const { turn } = this.#view;
    this.#spent = turn;
    dismissHint();
    this.#ignoreTaps();
    if (await this.#line.send({ type: "move", turn, move })) return;
    this.#spent = null;
    this.#update();
  }

  #ignoreTaps() {
    this.#ignoringTaps = true;
    if (this.#shown) this.#update();
    setTimeout(() => {
      this.#ignoringTaps = false;
      this.#update();
    }, DOUBLE_TAP_MS);
  }
}
