import { percent, t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { animate } from "../../shell/ui/motion.js";
import { seatBadge } from "../../shell/ui/seat-tag.js";
import { card, front } from "../pieces/card.js";
import { colourName } from "../pieces/colours.js";
import { enlarge } from "../pieces/enlarge.js";
import { PALETTE } from "../pieces/palette.js";
import { arrived, picture } from "../pieces/pictures.js";
import { Beyond } from "./beyond.js";

const POUR_MS = 520;
const TURN_MS = 300;
/** The back is shown at the moment when the card stands on its edge. */
const TURN = {
  transform: [0, 90, -90, 0].map((degrees) => `perspective(60rem) rotateY(${degrees}deg)`),
  offset: [0, 0.5, 0.5, 1],
};
const SCROLL_EVERY = 3;

/** A settled row, with a bar for each card. Turned over, a card shows the round's colour alone. */
export class Chart {
  #round;
  #entries;
  #beyond;
  #sideways = false;
  #long = 0;
  /** Each bar's length. @type {number[]} */
  #reach = [];

  /** @param {import("../view.js").IllusionView} view @param {import("../view.js").Round} round */
  constructor(view, round) {
    this.#round = round;
    this.#entries = round.row.map((_, at) => entry(view, round, at));
    const look = { "--cards": round.row.length, "--ink-of-round": PALETTE[round.arrow] };
    const items = this.#entries.map(({ item }) => item);
    const scroller = h("div", null, h("ol", look, items));
    this.#beyond = new Beyond(scroller);
    const { before, after } = this.#beyond;
    this.element = h("div", { class: "ill-chart" }, scroller, before, after);
  }

  /**
   * Fetches the backs, and lays out all that will move. That stalls a slow phone, so call it while
   * nothing moves; the turning then needs no layout and no paint.
   */
  async ready() {
    await arrived(this.#entries.map(({ piece, back }) => piece.appendChild(back())));
    this.#sideways = this.element.closest(".ill-sideways") !== null;
    const length = this.#sideways ? "offsetWidth" : "offsetHeight";
    this.#reach = this.#entries.map(({ bar }) => bar[length]);
    this.#long = this.#entries[0].piece[length];
  }

  /** Turns a card, and pours its colour into its bar. @param {number} at */
  pour(at) {
    const { piece, back, bar, figure, drops } = this.#entries[at];
    const [reach, sideways] = [this.#reach[at], this.#sideways];
    if (at % SCROLL_EVERY === 0) {
      const { item } = this.#entries[Math.min(at + SCROLL_EVERY, this.#entries.length) - 1];
      item.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "smooth" });
    }
    /** @param {number} toward @param {number} size */
    const drop = (toward, size) =>
      `rotate(${sideways ? 90 : 0}deg) translateY(${-toward}px) scale(${size})`;
    const long = this.#long;
    const path = [drop(-long / 5, 0), drop(long / 3, 1), drop(long / 2 + reach * 0.7, 0.4)];
    const start = sideways ? `translateX(${-reach}px)` : `translateY(${reach}px)`;
    const pouring = { delay: TURN_MS, duration: POUR_MS };
    const staying = { ...pouring, fill: /** @type {const} */ ("forwards") };
    animate(piece, TURN, { duration: TURN_MS, easing: "ease-in-out" });
    animate(back(), { opacity: [0, 1] }, { ...staying, delay: TURN_MS / 2, duration: 1 });
    animate(drops, { transform: path }, { ...pouring, easing: "ease-in-out" });
    animate(figure, { transform: [start, "none"], opacity: [0, 1] }, staying);
    return animate(bar, { transform: [sideways ? "scaleX(0)" : "scaleY(0)", "none"] }, staying);
  }

  /** @param {number} at */
  markBreak(at) {
    const { item, crack } = this.#entries[at];
    const staying = { duration: 300, fill: /** @type {const} */ ("forwards") };
    animate(crack, { transform: ["scale(3)", "none"], opacity: [0, 1] }, staying);
    animate(item, { opacity: [0, 1] }, { ...staying, pseudoElement: "::before" });
    const shake = [0, -5, 4, -3, 2, 0].map((x) => `translateX(${x}px)`);
    return animate(item, { transform: shake }, { duration: 400, easing: "linear" });
  }

  /** Shows all at once, with the first break in sight. */
  finish() {
    const { breaks } = this.#round;
    for (const motion of this.element.getAnimations({ subtree: true })) motion.cancel();
    for (const { item, piece, back } of this.#entries) {
      if (!back().isConnected) piece.append(back());
      item.classList.add("turned");
    }
    this.#entries[breaks[0]]?.item.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#beyond.count();
  }
}

/** @param {import("../view.js").IllusionView} view @param {import("../view.js").Round} round @param {number} at */
function entry(view, { row, shares, arrow, breaks }, at) {
  const { card: number, by } = row[at];
  const most = Math.max(...shares, 1);
  const name = t("Card {n} of {count}", { n: at + 1, count: row.length });
  const share = percent(shares[at] / 100);
  const address = picture(view, number, arrow);
  const piece = card(address);
  const drops = piece.appendChild(h("span", { class: "ill-drop" }));
  const bar = h("span", { class: "ill-bar" });
  const figure = h("b", null, share, h("span", { class: "visually-hidden" }, colourName(arrow)));
  const broken = { class: "ill-crack", role: "img", "aria-label": t("The row breaks here") };
  const crack = h("span", broken, icon("close"));
  const slot = { class: "ill-slot", "data-card": number, "aria-label": name };
  const item = h(
    "li",
    { class: breaks.includes(at) && "ill-broken", "--share": shares[at] / most },
    h("span", { class: "ill-by" }, by !== null && seatBadge(view.seats[by].badge)),
    h("button", { ...slot, onclick: () => enlarge(address, name) }, piece),
    h("span", { class: "ill-gauge" }, crack, bar, figure),
  );
  /** @type {HTMLImageElement | undefined} */
  let alone;
  const back = () => (alone ??= front(picture(view, number, arrow, true)));
  return { item, piece, bar, figure, crack, back, drops };
}
