import { t } from "../../shell/texts.js";
import { h, redraw } from "../../shell/ui/dom.js";
import { seatBadge } from "../../shell/ui/seat-tag.js";
import { Gaps } from "./gaps.js";
import { rail } from "./rail.js";

/** @typedef {import("./layout.js").Layout} Layout */

/** The cards that lie, the rail beside them, and the gaps on the rail. */
export class Row {
  #rail = h("div");
  #cards = h("div");
  #placer = h("span", { class: "ill-placer" });
  #gaps;
  #sheet;
  /** @type {Layout | undefined} */
  #layout;

  /** @param {(at: number) => void} tapGap */
  constructor(tapGap) {
    this.#gaps = new Gaps(tapGap);
    const parts = [this.#rail, this.#placer, this.#gaps.element, this.#cards];
    this.#sheet = h("div", { class: "ill-sheet" }, parts);
    this.element = h("div", { class: "ill-row", role: "group" }, this.#sheet);
  }

  /**
   * @param {import("./mat.js").Scene} scene @param {Layout} layout
   * @param {HTMLElement[]} cards In order, the one that is being tried included.
   */
  draw({ view, chosen, canPlace }, layout, cards) {
    const { row, arrow } = view.game;
    this.#layout = layout;
    this.element.setAttribute("aria-label", t("The row"));
    this.element.classList.toggle("scrolls", layout.scrolls);
    this.#sheet.style.setProperty("--length", `${layout.length}px`);
    this.#sheet.style.setProperty("--breadth", `${layout.breadth}px`);
    redraw(this.#rail, arrow && rail(layout, arrow));

    // A line is centred until its spare slot is filled, which then opens right under the finger.
    const hasSpare = cards.length < layout.slots;
    const centring = hasSpare && layout.lines === 1 && !layout.scrolls ? 0.5 : 0;
    /** @param {HTMLElement} element @param {number} slot @param {number} into In pitches. */
    const put = (element, slot, into, aside = 0) => {
      const { along, across } = layout.at(slot);
      element.style.setProperty("--along", `${along + (centring + into) * layout.pitch}px`);
      element.style.setProperty("--across", `${across + aside}px`);
    };
    /** @param {number} at */
    const slotOf = (at) => (chosen !== null && at >= chosen ? at + 1 : at);

    if (cards.length !== this.#cards.children.length || cards.some(this.#isMisplaced)) {
      redraw(this.#cards, cards);
    }
    cards.forEach((card, slot) => {
      put(card, slot, layout.seam / layout.pitch / 2, layout.rail);
    });

    this.#gaps.draw(canPlace ? row.length + 1 : 0, chosen);
    this.#gaps.buttons.forEach((gap, at) => {
      if (at === chosen) put(gap, at, 0.5);
      else put(gap, slotOf(at), 0);
    });

    const newest = row.findIndex(({ order }) => order === row.length - 1);
    const placer = row[newest]?.by ?? null;
    redraw(this.#placer, placer !== null && seatBadge(view.seats[placer].badge));
    put(this.#placer, slotOf(Math.max(newest, 0)), 0.5);
  }

  /** In pixels. The style sheet decides it, and gives the placer's mark the same size. */
  railWidth() {
    return this.#placer.offsetWidth;
  }

  /** @param {HTMLElement} card @param {number} slot */
  #isMisplaced = (card, slot) => this.#cards.children[slot] !== card;

  /** The gap under a point on the screen, or null beside the row. @param {number} x @param {number} y */
  gapAt(x, y) {
    const layout = this.#layout;
    if (!layout) return null;
    const sheet = this.#sheet.getBoundingClientRect();
    const shown = this.element.getBoundingClientRect();
    const beside = y < shown.top - layout.rail || y > shown.bottom + layout.rail;
    if (beside || x > Math.min(sheet.right, shown.right)) return null;
    const [right, down] = [x - sheet.x, y - sheet.y];
    return layout.sideways ? layout.slotAt(down, right) : layout.slotAt(right, down);
  }
}
