import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { animate } from "../shell/motion.js";
import { seatBadge } from "../shell/seat-tag.js";
import { percent, t } from "../shell/texts.js";
import { Beyond } from "./beyond.js";
import { card, front, turn } from "./card.js";
import { colourName } from "./colours.js";
import { enlarge } from "./enlarge.js";
import { PALETTE } from "./palette.js";
import { arrived, picture } from "./pictures.js";

const POUR_MS = 520;

/** A settled row, with a bar for each card. Turned over, a card shows the round's colour alone. */
export class Chart {
  #round;
  #entries;
  #beyond;

  /** @param {import("./view.js").IllusionView} view @param {import("./view.js").Round} round */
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

  /** Fetches the cards' backs. That stalls a slow phone, so call it while nothing moves. */
  ready() {
    return arrived(this.#entries.map(({ back }) => back()));
  }

  /** Turns a card, and pours its colour into its bar. @param {number} at */
  async pour(at) {
    const { item, piece, back, bar, figure } = this.#entries[at];
    item.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "smooth" });
    await turn(piece, back());
    if (item.matches(".turned")) return;
    const sideways = item.closest(".ill-sideways") !== null;
    const reach = sideways ? bar.offsetWidth : bar.offsetHeight;
    const splashing = splash(piece, reach, sideways);
    item.classList.add("turned");
    const start = sideways ? `translateX(${-reach}px)` : `translateY(${reach}px)`;
    await Promise.all([
      splashing,
      animate(bar, { transform: [sideways ? "scaleX(0)" : "scaleY(0)", "none"] }, POUR_MS),
      animate(figure, { transform: [start, "none"], opacity: [0, 1] }, POUR_MS),
    ]);
  }

  /** @param {number} at */
  markBreak(at) {
    const { item, crack } = this.#entries[at];
    item.classList.add("ill-broken");
    animate(crack, { transform: ["scale(3)", "none"], opacity: [0, 1] }, 300);
    const shake = [0, -5, 4, -3, 2, 0].map((x) => `translateX(${x}px)`);
    return animate(item, { transform: shake }, { duration: 400, easing: "linear" });
  }

  /** Shows all at once, with the first break in sight. */
  finish() {
    const { breaks } = this.#round;
    this.#entries.forEach(({ item, piece, back }, at) => {
      piece.replaceChildren(back());
      item.classList.add("turned");
      item.classList.toggle("ill-broken", breaks.includes(at));
    });
    this.#entries[breaks[0]]?.item.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#beyond.count();
  }
}

/** @param {import("./view.js").IllusionView} view @param {import("./view.js").Round} round @param {number} at */
function entry(view, { row, shares, arrow }, at) {
  const { card: number, by } = row[at];
  const most = Math.max(...shares, 1);
  const name = t("Card {n} of {count}", { n: at + 1, count: row.length });
  const share = percent(shares[at] / 100);
  const address = picture(view, number, arrow);
  const piece = card(address);
  const bar = h("span", { class: "ill-bar" });
  const figure = h("b", null, share, h("span", { class: "visually-hidden" }, colourName(arrow)));
  const broken = { class: "ill-crack", role: "img", "aria-label": t("The row breaks here") };
  const crack = h("span", broken, icon("close"));
  const slot = { class: "ill-slot", "data-card": number, "aria-label": name };
  const item = h(
    "li",
    { "--share": shares[at] / most },
    h("span", { class: "ill-by" }, by !== null && seatBadge(view.seats[by].badge)),
    h("button", { ...slot, onclick: () => enlarge(address, name) }, piece),
    h("span", { class: "ill-gauge" }, crack, bar, figure),
  );
  /** @type {HTMLImageElement | undefined} */
  let alone;
  const back = () => (alone ??= front(picture(view, number, arrow, true)));
  return { item, piece, bar, figure, crack, back };
}

/**
 * Drops of colour run from a card into its bar. They are one element, which a slow phone can move.
 * @param {HTMLElement} piece @param {number} reach The bar's length. @param {boolean} sideways
 */
async function splash(piece, reach, sideways) {
  const long = Math.max(piece.offsetWidth, piece.offsetHeight);
  /** @param {number} toward @param {number} size */
  const at = (toward, size) =>
    `rotate(${sideways ? 90 : 0}deg) translateY(${-toward}px) scale(${size})`;
  const drops = piece.appendChild(h("span", { class: "ill-drop" }));
  const transform = [at(-long / 5, 0), at(long / 3, 1), at(long / 2 + reach * 0.7, 0.4)];
  await animate(drops, { transform }, { duration: POUR_MS, easing: "ease-in-out" });
  drops.remove();
}
