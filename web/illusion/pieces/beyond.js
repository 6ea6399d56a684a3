import { html, nothing, render } from "lit-html";
import { icon } from "../../shell/ui/icons.js";
import { element } from "../../shell/ui/render.js";
import "./beyond.css";

/** Counting on each frame of a scroll would make it stutter. */
const SETTLE_MS = 80;

/** Two small counters that count the cards scrolled out of sight, before and after, or point to a gap there. */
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
    /** @param {string} selector @returns {[before: number, after: number]} */
    const outOfSight = (selector) => {
      const middles = [...scroller.querySelectorAll(selector)]
        .map((piece) => piece.getBoundingClientRect())
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
      return [
        middles.filter(({ x, y }) => x < shown.left || y < shown.top).length,
        middles.filter(({ x, y }) => x > shown.right || y > shown.bottom).length,
      ];
    };
    const [cards, gaps] = [outOfSight("[data-card]"), outOfSight(".ill-gap")];
    render(counter("up", cards[0], gaps[0]), this.before);
    render(counter("down", cards[1], gaps[1]), this.after);
  }
}

/** @param {"up" | "down"} way @param {number} cards @param {number} gaps */
function counter(way, cards, gaps) {
  return cards || gaps ? html`${icon(way)}<b>${cards || "+"}</b>` : nothing;
}
