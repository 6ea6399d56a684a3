import { t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { animate } from "../../shell/ui/motion.js";
import { chipPicture } from "../pieces/chip.js";
import { Top } from "../pieces/top.js";
import { alike, lightArcs, wheelPicture } from "../pieces/wheel.js";
import { Countdown } from "./countdown.js";
import { Pile } from "./pile.js";
import { hasRealTop } from "./seating.js";
import { sound } from "./sounds.js";

/** @import {GameView, Landing, Move, Play} from "../view.js" */

const FLICK_PIXELS = 12;

/** The middle of the table: the wheel, the top and the pile. */
export class Arena {
  pile = new Pile();
  #top = new Top();
  #countdown = new Countdown();
  #prize = h("div", { class: "sv-prize", "aria-hidden": true });
  #wheel;
  #spin;
  #stop;
  /** @type {Move[]} */
  #spins = [];
  /** What the button in the corner does. */
  #onStop = () => {};

  /** @param {import("../view.js").Wheel} wheel @param {Play} play */
  constructor(wheel, play) {
    const spin = () => play(...this.#spins);
    this.#wheel = wheelPicture(wheel);
    this.#spin = h("button", { class: "sv-spin", onclick: spin }, h("span", null, t("Spin!")));
    this.#stop = h("button", { class: "sv-stop", onclick: () => this.#onStop() });
    this.#hearFlicks(spin);
    const dish = h(
      "div",
      { class: "sv-round", tabindex: -1 },
      this.pile.element,
      this.#wheel,
      this.#top.element,
      this.#spin,
    );
    const corners = [this.#prize, this.#countdown.element, this.#stop];
    this.element = h("div", { class: "sv-stage" }, dish, corners);
  }

  /** @param {GameView} view @param {{words: string, act(): void} | null} stop a way to end the betting */
  show(view, stop) {
    const { game } = view;
    this.#spins = view.moves.filter((move) => move.type === "spin");
    this.#spin.hidden = !this.#spins.length;
    this.#stop.hidden = !stop;
    if (stop) [this.#stop.textContent, this.#onStop] = [stop.words, stop.act];
    this.#countdown.show(view);
    this.pile.show(game.pile);
    const fresh = game.phase === "bet" || this.#spins.length;
    const landing = fresh ? null : (game.landing ?? game.last_spin);
    this.#mark(view, landing);
    this.#top.element.hidden = hasRealTop(view, (landing ?? game).spinner) && !this.#spins.length;
    if (landing) this.#top.lie(landing);
    else if (game.phase === "bet") this.#top.whirl();
    else this.#top.stand();
  }

  /** Lets the top fall. @param {GameView} view @param {Landing} landing */
  async drop(view, landing) {
    this.#spin.hidden = this.#stop.hidden = true;
    this.#countdown.stop();
    this.#mark(view, null);
    this.#top.element.hidden = hasRealTop(view, landing.spinner);
    if (this.#top.element.hidden) return;
    sound("wobble");
    await this.#top.fall(landing);
  }

  /** @param {GameView} view @param {Landing} landing */
  celebrate(view, landing) {
    this.#mark(view, landing);
    animate(this.#prize, { transform: ["scale(0)", "scale(1.5)", "none"] }, 600);
  }

  /** @param {GameView} view @param {Landing | null} landing */
  #mark(view, landing) {
    lightArcs(this.#wheel, landing && litArcs(view, landing));
    this.#prize.hidden = !landing;
    if (landing) this.#prize.replaceChildren(chipPicture(landing.colour), `+${landing.pays}`);
  }

  /** @param {() => void} spin */
  #hearFlicks(spin) {
    this.#spin.onpointerdown = (down) => {
      this.#spin.setPointerCapture(down.pointerId);
      this.#spin.onpointerup = (up) => {
        const [x, y] = [up.x - down.x, up.y - down.y];
        if (Math.hypot(x, y) < FLICK_PIXELS) return;
        this.#top.heading = (Math.atan2(x, -y) * 180) / Math.PI;
        spin();
      };
    };
  }
}

/** The spinner of a real top says what it pays, not in which of the like arcs it lies. @param {GameView} view @param {Landing} landing */
function litArcs(view, landing) {
  const { arcs } = view.game.wheel;
  if (landing.arc === null) return [];
  if (!hasRealTop(view, landing.spinner)) return [landing.arc];
  return [...arcs.keys()].filter((at) => alike(arcs[at], landing));
}
