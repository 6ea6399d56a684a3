import { h } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";

/** Counting on each frame of a scroll would make it stutter. */
const SETTLE_MS = 80;

/** Two small signs that count the cards scrolled out of sight, before and after. */
export class Beyond {
  before = sign("before", "up");
  after = sign("after", "down");
  #scroller;

  /** @param {HTMLElement} scroller */
  constructor(scroller) {
    this.#scroller = scroller;
    let settling = 0;
    const countSoon = () => {
      clearTimeout(settling);
      settling = setTimeout(() => this.count(), SETTLE_MS);
    };
    scroller.addEventListener("scroll", countSoon, { passive: true });
  }

  count() {
    const shown = this.#scroller.getBoundingClientRect();
    const middles = [...this.#scroller.querySelectorAll("[data-card]")]
      .map((card) => card.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
    write(this.before, middles.filter(({ x, y }) => x < shown.left || y < shown.top).length);
    write(this.after, middles.filter(({ x, y }) => x > shown.right || y > shown.bottom).length);
  }
}

/** @param {string} end @param {"up" | "down"} way */
function sign(end, way) {
  const look = { class: `ill-beyond ${end}`, "aria-hidden": true, hidden: true };
  return h("span", look, icon(way), h("b"));
}

/** @param {HTMLElement} sign @param {number} cards */
function write(sign, cards) {
  if (sign.textContent === String(cards)) return;
  sign.hidden = cards === 0;
  sign.children[1].textContent = String(cards);
}
