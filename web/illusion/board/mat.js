import { t } from "../../shell/texts.js";
import { h, redraw } from "../../shell/ui/dom.js";
import { animate } from "../../shell/ui/motion.js";
import { card } from "../pieces/card.js";
import { colourName } from "../pieces/colours.js";
import { enlarge } from "../pieces/enlarge.js";
import { plaque } from "../pieces/marks.js";
import { arrived, picture } from "../pieces/pictures.js";
import { Beyond } from "./beyond.js";
import { allowDrag } from "./drag.js";
import { glide, places } from "./glide.js";
import { layOut } from "./layout.js";
import { Row } from "./row.js";

/**
 * @typedef {import("../view.js").IllusionView} View
 * @typedef {object} Scene
 * @property {View} view
 * @property {number | null} chosen The gap in which the face-up card is being tried.
 * @property {boolean} canPlace
 * @property {boolean} busy A move has just been made here, so a tap is likely a stray one.
 */

const TRY_MS = 220;
const PLACE_MS = 650;
const DEAL = { transform: ["translateY(-12%) scale(1.12)", "none"], opacity: [0, 1] };

/** The neutral ground with the round's arrow, the row and the pile. */
export class Mat {
  #less = h("p", { class: "ill-less" });
  #more = h("p", { class: "ill-more" });
  #colour = h("div", { class: "ill-colour" });
  #round = h("p", { class: "ill-round" });
  #caption = h("p", { "aria-hidden": true });
  #pile = h("div", { class: "ill-pile" });
  /** @type {Map<number, HTMLElement>} */
  #cards = new Map();
  /** @type {Scene | undefined} */
  #scene;
  #row;
  #beyond;
  #back;
  #choose;

  /** @param {(at: number | null) => void} choose Choosing the same gap again confirms it. */
  constructor(choose) {
    this.#choose = choose;
    this.#row = new Row(choose);
    this.#beyond = new Beyond(this.#row.element);
    this.#back = h("button", { class: "ill-take-back", onclick: () => choose(null) });
    const next = h("div", { class: "ill-next" }, this.#caption, this.#pile);
    const parts = [this.#colour, this.#round, this.#less, this.#row.element, this.#more, next];
    this.element = h("div", { class: "ill-mat" }, parts);
    allowDrag(
      this.element,
      this.#row,
      (at) => at !== this.#scene?.chosen && choose(at),
      (dropped, from) => glide(this.element, new Map([[dropped.dataset.card, from]]), TRY_MS),
    );
  }

  /** Fetches the pictures that a view needs. @param {View} view */
  prepare(view) {
    const cards = lying(view).map((number) => this.#card(view, number));
    return arrived(cards.flatMap((slot) => [...slot.querySelectorAll("img")]));
  }

  /** Draws a scene, and lets the cards slide to their new places. @param {Scene} scene */
  async move(scene) {
    const { row, top } = scene.view.game;
    const before = places(this.element);
    const placed = row.find(({ card }) => card === this.#scene?.view.game.top);
    const slides = placed && this.#scene?.chosen === null;
    const tried = scene.chosen !== null && scene.chosen !== this.#scene?.chosen;
    this.draw(scene);
    const noticed = this.#cards.get((tried ? top : placed?.card) ?? -1);
    if (noticed && !noticed.matches(".lifted")) {
      noticed.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    const gliding = glide(this.element, before, slides ? PLACE_MS : TRY_MS);
    const dealt = [...this.#cards].filter(([number]) => !before.has(String(number)));
    const delay = slides ? PLACE_MS / 2 : 0;
    const dealing = dealt.map(([, { children }]) =>
      animate(children[0], DEAL, { delay, fill: "backwards" }),
    );
    await Promise.all([gliding, ...dealing]);
    this.#beyond.count();
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#scene = scene;
    if (!this.element.clientWidth) return;
    const { view, chosen, canPlace } = scene;
    const { row, top } = view.game;
    this.#drawWords(view);
    for (const number of this.#cards.keys()) {
      if (!lying(view).includes(number)) this.#cards.delete(number);
    }
    const cards = row.map(({ card }, at) => {
      const name = t("Card {n} of {count}", { n: at + 1, count: row.length });
      return label(this.#card(view, card), name);
    });
    const next = top === null ? null : this.#card(view, top);
    if (next) {
      const state = { loose: canPlace, tried: chosen !== null };
      label(next, chosen === null ? t("Next card") : t("Place it here"), state);
      if (chosen !== null) cards.splice(chosen, 0, next);
    }
    const onPile = chosen === null ? next : this.#back;
    if (this.#pile.firstChild !== onPile) redraw(this.#pile, onPile);
    this.#back.disabled = !canPlace;
    // A screen with no seat tries no card, and gives that room to the row.
    const spareSlots = view.mine.length ? 1 : 0;
    this.#row.draw(scene, this.#layOut(Math.max(row.length + spareSlots, 2)), cards);
    this.#beyond.count();
  }

  /** @param {View} view */
  #drawWords({ game }) {
    const colour = game.arrow ? colourName(game.arrow) : "";
    redraw(this.#colour, game.arrow && plaque(game.arrow));
    redraw(this.#less, t("Less {colour}", { colour }), this.#beyond.before);
    redraw(this.#more, t("More {colour}", { colour }), this.#beyond.after);
    this.#round.textContent =
      game.goal === "twelve-rounds"
        ? t("Round {n} of 12", { n: game.round })
        : t("Round {n}", { n: game.round });
    this.#caption.textContent = game.top === null ? t("No cards left") : t("Next card");
    this.#back.textContent = t("Take it back");
  }

  /** @param {number} slots */
  #layOut(slots) {
    const mat = this.element;
    const style = getComputedStyle(mat);
    const sideways = mat.closest(".ill-sideways") !== null;
    const padding = 2 * Number.parseFloat(style.paddingLeft);
    const width = mat.clientWidth - padding;
    const words = sideways ? 2 * this.#less.offsetHeight : this.#colour.offsetHeight;
    const height = mat.clientHeight - padding - words;
    const [along, across] = sideways ? [height, width] : [width, height];
    const layout = layOut({ along, across, sideways, rail: this.#row.railWidth() }, slots);
    mat.style.setProperty("--last-line", `${layout.breadth - layout.linePitch}px`);
    mat.style.setProperty("--spare", `${Math.max(layout.spare, 0)}px`);
    mat.classList.toggle("wraps", layout.lines > 1);
    const board = /** @type {HTMLElement} */ (mat.parentElement);
    board.style.setProperty("--card", `${layout.short}px`);
    board.style.setProperty("--pitch", `${layout.pitch}px`);
    board.style.setProperty("--pile", `${layout.pile}px`);
    return layout;
  }

  /** A card's element, which lasts from the pile to the reveal. @param {View} view @param {number} number */
  #card(view, number) {
    const address = picture(view, number, view.game.arrow);
    const slot =
      this.#cards.get(number) ??
      h("button", { class: "ill-slot", "data-card": number, onclick: () => this.#tap(number) });
    if (slot.querySelector("img")?.getAttribute("src") !== address) redraw(slot, card(address));
    this.#cards.set(number, slot);
    return slot;
  }

  /** @param {number} number */
  #tap(number) {
    if (!this.#scene || this.#scene.busy) return;
    const { view, chosen } = this.#scene;
    if (number === view.game.top && chosen !== null) return this.#choose(chosen);
    enlarge(picture(view, number, view.game.arrow), this.#cards.get(number)?.ariaLabel ?? "");
  }
}

/** @param {View} view */
function lying({ game: { row, top } }) {
  return [...row.map(({ card }) => card), ...(top === null ? [] : [top])];
}

/** @param {HTMLElement} slot @param {string} name */
function label(slot, name, { loose = false, tried = false } = {}) {
  slot.setAttribute("aria-label", name);
  slot.classList.toggle("loose", loose);
  slot.classList.toggle("tried", tried);
  return slot;
}
