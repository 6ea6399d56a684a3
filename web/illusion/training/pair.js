import { percent, t } from "../../shell/texts.js";
import { h, redraw } from "../../shell/ui/dom.js";
import { animate } from "../../shell/ui/motion.js";
import { verdict } from "../coach/verdict.js";
import { card, front, turn } from "../pieces/card.js";
import { PALETTE } from "../pieces/palette.js";
import { faceUp } from "./stock.js";
import { styleName } from "./style-names.js";

const POUR_MS = 450;
/** The share that fills a measuring tube. */
const FULL_TUBE = 36;

/** @param {Element} [bar] */
const tube = (bar) => h("span", { class: "trainer-tube" }, bar);
const unknown = () => h("b", { class: "unknown", "aria-hidden": true }, "?");

/** Two cards to choose between. */
export class Pair {
  #hand;
  #sides;

  /** @param {import("./stock.js").Hand} hand @param {(side: number) => void} pick */
  constructor(hand, pick) {
    this.#hand = hand;
    const names = [t("The first card"), t("The second card")];
    this.#sides = hand.cards.map((dealt, side) => {
      const piece = card(faceUp(dealt));
      const press = { class: "coach-slot", "aria-label": names[side], onclick: () => pick(side) };
      const button = h("button", press, piece);
      const gauge = h("div", { class: "trainer-gauge" }, tube(), unknown(), h("small"));
      return { piece, button, gauge, element: h("div", null, button, gauge) };
    });
    const look = { class: "trainer-pair", "--ink-of-round": PALETTE[hand.colour] };
    this.element = h("div", look, ...this.#sides.map(({ element }) => element));
  }

  deal() {
    this.#sides.forEach(({ piece }, side) => {
      const from = `translateY(-12%) rotate(${side ? 5 : -5}deg) scale(1.08)`;
      animate(piece, { transform: [from, "none"], opacity: [0, 1] }, 260);
    });
  }

  /** Turns both cards to show the colour alone, and measures it. @param {number} picked */
  reveal(picked) {
    const { cards } = this.#hand;
    const most = Math.max(...cards.map(({ share }) => share));
    this.#sides.forEach(({ piece, button, gauge }, side) => {
      const { share, style, alone } = cards[side];
      const bar = h("i", { "--share": share / Math.max(most, FULL_TUBE) });
      const stamp = side === picked && verdict(share === most);
      const figure = h("b", null, percent(share / 100), stamp);
      redraw(gauge, tube(bar), figure, h("small", null, styleName(style)));
      button.disabled = true;
      button.classList.toggle("picked", side === picked);
      turn(piece, front(alone));
      animate(bar, { transform: ["var(--empty)", "none"] }, POUR_MS);
      if (stamp) animate(stamp, { transform: ["scale(3)", "none"], opacity: [0, 1] }, 300);
    });
  }
}
