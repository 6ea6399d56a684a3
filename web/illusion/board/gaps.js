import { t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { element } from "../../shell/ui/render.js";
import { mark } from "../pieces/marks.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -99, End: 99 };

/** A button for each place that the card can go. They outlive a view, and so does the focus. */
export class Gaps {
  element = h("div", { onkeydown: (/** @type {KeyboardEvent} */ event) => this.#step(event) });
  /** @type {HTMLButtonElement[]} */
  buttons = [];
  #tap;

  /** @param {(at: number) => void} tap */
  constructor(tap) {
    this.#tap = tap;
  }

  /** @param {number} count @param {number | null} chosen */
  draw(count, chosen) {
    for (const button of this.buttons.splice(count)) button.remove();
    for (let at = this.buttons.length; at < count; at++) {
      const button = h("button", { class: "ill-gap", onclick: () => this.#tap(at) }, h("span"));
      this.buttons.push(this.element.appendChild(button));
    }
    this.buttons.forEach((button, at) => {
      const where = gapName(at, count - 1);
      button.setAttribute("aria-label", at === chosen ? t("Confirm: {where}", { where }) : where);
      button.classList.toggle("chosen", at === chosen);
      button.children[0].replaceChildren(at === chosen ? mark("tick") : element(icon("plus")));
    });
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const to = this.buttons.indexOf(/** @type {never} */ (event.target)) + STEPS[event.key];
    this.buttons[Math.max(0, Math.min(to, this.buttons.length - 1))].focus();
  }
}

/** @param {number} at @param {number} cards */
function gapName(at, cards) {
  if (at === 0) return t("First in the row");
  if (at === cards) return t("Last in the row");
  return t("Between cards {before} and {after}", { before: at, after: at + 1 });
}
