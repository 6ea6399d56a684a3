import { t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { h } from "../../shell/ui/dom.js";
import { dismissHint, hint } from "../../shell/ui/hints.js";
import { icon } from "../../shell/ui/icons.js";
import { sounds } from "../pieces/sounds.js";
import { Actions } from "./actions.js";
import { Mat } from "./mat.js";
import { adviceOn, Status } from "./status.js";

/** @typedef {import("../view.js").IllusionView} View */

/** After a move, taps are ignored this long: the next turn may be this same tablet's. */
const DOUBLE_TAP_MS = 450;

/** A round being played: choosing a gap, asking the helper, placing and doubting. */
export class Play {
  #line;
  #status = new Status();
  #mat = new Mat((at) => this.#choose(at));
  #actions = new Actions({
    ask: () => this.#ask(),
    place: () => this.#choose(this.#chosen),
    doubt: () => this.#send(this.#view?.moves.find(({ type }) => type === "doubt")),
  });
  #again;
  /** @type {View | undefined} */
  #view;
  /** @type {number | null} */
  #chosen = null;
  /** The turn for which this device has sent its move. @type {number | null} */
  #spent = null;
  #deaf = false;

  /** @param {import("../../shell/contract.js").Line} line @param {() => void} showReveal */
  constructor(line, showReveal) {
    this.#line = line;
    this.#again = h(
      "button",
      { class: "quiet ill-again", onclick: showReveal },
      icon("review"),
      h("span"),
    );
    const parts = [this.#status.element, this.#mat.element, this.#actions.element, this.#again];
    this.element = h("div", { class: "ill-play" }, parts);
    this.element.onkeydown = ({ key }) => {
      if (key === "Escape") this.#choose(null);
    };
    new ResizeObserver(() => this.redraw()).observe(this.#mat.element);
  }

  /** @param {View} view */
  prepare(view) {
    return this.#mat.prepare(view);
  }

  /** @param {View} view */
  async show(view) {
    const before = this.#view;
    const newTurn = view.turn !== before?.turn;
    if (newTurn || !view.moves.length) this.#chosen = null;
    this.#view = view;
    const moving = this.#update();
    const scene = this.#scene(view);
    if (before && view.game.row.length > before.game.row.length) sounds.placed();
    if (newTurn) this.#status.call(scene);
    else if (view.advice && !before?.advice) announce(adviceOn(scene) ?? "");
    await moving;
  }

  /** Draws the same position again, for a new size or new aids. */
  redraw() {
    if (this.#view) this.#mat.draw(this.#scene(this.#view));
  }

  /** Takes over from a reveal, whose button may have been tapped twice. @param {boolean} focus */
  resume(focus) {
    if (focus) this.#status.element.focus({ preventScroll: true });
    this.#ignoreTaps();
  }

  /** @param {View} view @returns {import("./mat.js").Scene} */
  #scene(view) {
    const busy = this.#deaf || this.#spent === view.turn;
    const canPlace = !busy && view.moves.some(({ type }) => type === "place");
    return { view, chosen: this.#chosen, canPlace, busy };
  }

  #update() {
    if (!this.#view) return;
    const scene = this.#scene(this.#view);
    const focused = document.activeElement;
    const hadFocus = this.element.contains(focused);
    this.#status.draw(scene);
    this.#actions.draw(scene);
    this.#again.title = t("Last reveal");
    this.#again.children[1].textContent = this.#again.title;
    this.#again.setAttribute("aria-label", this.#again.title);
    this.#again.hidden = !scene.view.game.last_round;
    const moving = this.#mat.move(scene);
    if (hadFocus && (focused !== document.activeElement || focused?.matches(":disabled"))) {
      this.#status.element.focus({ preventScroll: true });
    }
    return moving;
  }

  /** @param {number | null} at */
  #choose(at) {
    if (!this.#view || !this.#scene(this.#view).canPlace) return;
    if (at !== null && at === this.#chosen) return this.#send(this.#placing());
    this.#chosen = at;
    this.#update();
    if (at === null) return;
    sounds.tried();
    if (this.#view.can_ask?.length)
      hint("illusion-helper", t("Not sure? Ask the helper, once a round."));
  }

  #placing() {
    return this.#view?.moves.find(({ at }) => at === this.#chosen);
  }

  #ask() {
    this.#line.send({ type: "ask-helper", turn: this.#view?.turn, move: this.#placing() });
  }

  /** @param {import("../../shell/contract.js").Move | undefined} move */
  async #send(move) {
    if (!move || !this.#view || this.#scene(this.#view).busy) return;
    const { turn } = this.#view;
    this.#spent = turn;
    dismissHint();
    this.#ignoreTaps();
    if (await this.#line.send({ type: "move", turn, move })) return;
    this.#spent = null;
    this.#update();
  }

  #ignoreTaps() {
    this.#deaf = true;
    this.#update();
    setTimeout(() => {
      this.#deaf = false;
      this.#update();
    }, DOUBLE_TAP_MS);
  }
}
