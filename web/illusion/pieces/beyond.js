import { html, nothing, render } from "lit-html";
import { icon } from "../../shell/ui/icons.js";
import { element } from "../../shell/ui/render.js";
import "./beyond.css";

/** Counting on each frame of a scroll would make it stutter. */
const SETTLE_MS = 80;

/** Two small counters that count the cards scrolled out of sight, before and after. */
export class Beyond {
  before = element(html`<span class="ill-beyond before" aria-hidden="true"></span>`);
  after = element(html`<span class="ill-beyond after" aria-hidden="true"></span>`);
  #settling = 0;

  /** @param {Event} event */
  onScroll = ({ target }) => {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.count(/** @type {Element} */ (target)), SETTLE_MS);
  };

  /** @param {Element} scroller */
  count(scroller) {
    const shown = scroller.getBoundingClientRect();
    const middles = [...scroller.querySelectorAll("[data-card]")]
      .map((card) => card.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
    const before = middles.filter(({ x, y }) => x < shown.left || y < shown.top);
    const after = middles.filter(({ x, y }) => x > shown.right || y > shown.bottom);
    render(counter("up", before.length), this.before);
    render(counter("down", after.length), this.after);
  }
}

/** @param {"up" | "down"} way @param {number} cards */
function counter(way, cards) {
  return cards ? html`${icon(way)}<b>${cards}</b>` : nothing;
}
