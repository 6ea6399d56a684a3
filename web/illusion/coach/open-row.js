import { percent, t } from "../../shell/texts.js";
import { h, redraw } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { animate, calm } from "../../shell/ui/motion.js";
import { glide, places } from "../board/glide.js";
import { back, card } from "../pieces/card.js";
import { colourName } from "../pieces/colours.js";
import { enlarge } from "../pieces/enlarge.js";
import { plaque } from "../pieces/marks.js";
import { PALETTE } from "../pieces/palette.js";
import { verdict } from "./verdict.js";
import "./open-row.css";
import "./upright-row.css";

/**
 * @typedef {import("../view.js").Colour} Colour
 * @typedef {object} Entry
 * @property {number} card
 * @property {string} [picture] Without one, the card lies back up.
 * @property {number | null} share Null while it is a secret.
 * @property {boolean} [current]
 * @property {boolean} [right]
 * @property {boolean} [falls] Its share is less than the one before.
 * @property {Element | false} [sign] Lies on the arrow, beside the card.
 */

const GLIDE_MS = 380;
const POUR_MS = 480;

/** A row along its arrow, with a bar for each card's share. */
export class OpenRow {
  #list = h("ol", { "aria-label": t("The row") });
  #scroller = h("div", { class: "coach-scroller" }, this.#list);
  #ends = h("div", { class: "coach-ends" });
  element = h("div", { class: "coach-mat coach-row" }, this.#ends, this.#scroller);

  constructor() {
    new ResizeObserver(() => this.#centre("instant")).observe(this.#scroller);
  }

  /**
   * @param {Colour} colour @param {Entry[]} entries
   * @param {number} most The share that the longest bar stands for.
   */
  draw(colour, entries, most) {
    const before = places(this.#list);
    const poured = new Set(this.#bars().map((bar) => bar.dataset.bar));
    this.element.style.setProperty("--ink-of-round", PALETTE[colour]);
    this.element.style.setProperty("--room", String(entries.length));
    const named = { colour: colourName(colour) };
    const ends = [t("Less {colour}", named), t("More {colour}", named)];
    redraw(this.#ends, h("p", null, ends[0]), plaque(colour), h("p", null, ends[1]));
    const items = entries.map((entry, at) => {
      const name = t("Card {n} of {count}", { n: at + 1, count: entries.length });
      return item(entry, name, colour, Math.max(most, 1));
    });
    redraw(this.#list, items);
    if (!this.element.isConnected) return;
    this.#centre(calm() ? "instant" : "smooth");
    glide(this.#list, before, GLIDE_MS);
    for (const bar of this.#bars().filter(({ dataset }) => !poured.has(dataset.bar))) {
      animate(bar, { transform: ["var(--empty)", "none"] }, POUR_MS);
    }
    for (const dealt of items.filter(({ dataset }) => !before.has(dataset.card))) {
      animate(dealt, { transform: ["translateY(-1.5rem)", "none"], opacity: [0, 1] }, GLIDE_MS);
    }
  }

  #bars() {
    return /** @type {HTMLElement[]} */ ([...this.#list.querySelectorAll("[data-bar]")]);
  }

  /** Scrolls the row alone, and never the page around it. @param {ScrollBehavior} behavior */
  #centre(behavior) {
    const current = this.#list.querySelector(".current") ?? this.#list.querySelector(".falls");
    if (!(current instanceof HTMLElement)) return;
    const { clientWidth, clientHeight } = this.#scroller;
    const left = current.offsetLeft + (current.offsetWidth - clientWidth) / 2;
    const top = current.offsetTop + (current.offsetHeight - clientHeight) / 2;
    this.#scroller.scrollTo({ left, top, behavior });
  }
}

/** @param {Entry} entry @param {string} name @param {Colour} colour @param {number} most */
function item({ card: number, picture, share, current, right, falls, sign }, name, colour, most) {
  const face = picture ? card(picture) : h("span", { class: "ill-card" }, back(colour, share ?? 0));
  const press = picture
    ? { "aria-label": name, onclick: () => enlarge(picture, name) }
    : { tabindex: 0, role: "img", "aria-label": name };
  const slot = { class: "coach-slot", "data-focus": `card ${number}`, ...press };
  const crack = { class: "coach-crack", role: "img", "aria-label": t("The row breaks here") };
  return h(
    "li",
    {
      class: [current && "current", falls && "falls"].filter(Boolean).join(" "),
      "data-card": number,
    },
    falls && h("span", crack, icon("close")),
    h("span", { class: "coach-sign" }, sign),
    h(picture ? "button" : "span", slot, face),
    h(
      "span",
      { class: "coach-gauge", "--share": (share ?? 0) / most },
      share !== null && h("i", { "data-bar": number }),
      h(
        "b",
        null,
        share === null ? "?" : percent(share / 100),
        h("span", { class: "visually-hidden" }, colourName(colour)),
        right !== undefined && verdict(right),
      ),
    ),
  );
}
