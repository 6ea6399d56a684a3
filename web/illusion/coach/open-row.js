import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { percent, t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { animate, calm } from "../../shell/ui/motion.js";
import { element, renderKeepingFocus } from "../../shell/ui/render.js";
import { plaque } from "../pieces/arrow.js";
import { Beyond } from "../pieces/beyond.js";
import { card, cardName } from "../pieces/card.js";
import { colourName, ink } from "../pieces/colours.js";
import { enlarge } from "../pieces/enlarge.js";
import { glide, places } from "../pieces/glide.js";
import { breakMark } from "../pieces/marks.js";
import { barLength } from "../pieces/scale.js";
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
 * @property {import("lit-html").TemplateResult} [marker] Lies on the arrow, beside the card.
 */

const GLIDE_MS = 380;
const POUR_MS = 480;

/** A row along its arrow, with a bar for each card's share. */
export class OpenRow {
  element = element(html`<div class="coach-mat coach-row"></div>`);
  #beyond = new Beyond();

  constructor() {
    new ResizeObserver(() => {
      this.#centre("instant");
      this.#count();
    }).observe(this.element);
  }

  /**
   * @param {Colour} colour @param {Entry[]} entries
   * @param {unknown} [control] Lies in a corner of the mat.
   */
  show(colour, entries, control) {
    const before = places(this.element);
    const poured = this.#all(".coach-gauge i");
    const drawn = row(colour, entries, this.#beyond);
    renderKeepingFocus([drawn, control], this.element);
    if (!this.element.isConnected) return;
    this.#centre(calm() ? "instant" : "smooth");
    glide(this.element, before, GLIDE_MS).then(() => this.#count());
    for (const bar of this.#all(".coach-gauge i").filter((bar) => !poured.includes(bar))) {
      animate(bar, { transform: ["var(--empty)", "none"] }, POUR_MS);
    }
    for (const dealt of this.#all("li").filter(({ dataset }) => !before.has(dataset.card))) {
      animate(dealt, { transform: ["translateY(-1.5rem)", "none"], opacity: [0, 1] }, GLIDE_MS);
    }
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll(selector)]);
  }

  #count() {
    for (const scroller of this.#all(".coach-scroller")) this.#beyond.count(scroller);
  }

  /** Scrolls the row alone, and never the page around it. @param {ScrollBehavior} behavior */
  #centre(behavior) {
    const [current] = [...this.#all(".current"), ...this.#all(".falls")];
    if (!current) return;
    const [scroller] = this.#all(".coach-scroller");
    const left = current.offsetLeft + (current.offsetWidth - scroller.clientWidth) / 2;
    const top = current.offsetTop + (current.offsetHeight - scroller.clientHeight) / 2;
    scroller.scrollTo({ left, top, behavior });
  }
}

/** @param {Colour} colour @param {Entry[]} entries @param {Beyond} beyond */
function row(colour, entries, beyond) {
  const named = { colour: colourName(colour) };
  const look = { "--ink-of-round": ink(colour), "--room": entries.length };
  const shares = entries.map(({ share }) => share ?? 0);
  const items = repeat(
    entries,
    (entry) => entry.card,
    (entry, at) => item(entry, cardName(at, entries.length), colour, shares),
  );
  return html`<div class="coach-ends">
      <p>${t("Less {colour}", named)}${beyond.before}</p>
      ${plaque(colour)}
      <p>${t("More {colour}", named)}${beyond.after}</p>
    </div>
    <div class="coach-scroller" @scroll=${beyond.onScroll}>
      <ol aria-label=${t("The row")} ${cssVars(look)}>${items}</ol>
    </div>`;
}

/** @param {Entry} entry @param {string} name @param {Colour} colour @param {number[]} shares */
function item(entry, name, colour, shares) {
  const { picture, share, current = false, right, falls = false, marker } = entry;
  const figure = share === null ? "?" : percent(share / 100);
  const bar = share === null ? nothing : html`<i></i>`;
  const mark = right === undefined ? nothing : verdict(right);
  return html`<li class=${classMap({ current, falls })} data-card=${entry.card}>
    ${falls ? breakMark("coach-crack") : nothing}
    <span class="coach-marker">${marker}</span>
    ${picture ? faceUp(picture, name) : backUp(figure, colour, name)}
    <span class="coach-gauge" ${cssVars({ "--share": barLength(share ?? 0, shares) })}>
      ${bar}<b>${figure}<span class="visually-hidden">${colourName(colour)}</span>${mark}</b>
    </span>
  </li>`;
}

/** @param {string} picture @param {string} name */
function faceUp(picture, name) {
  return html`<button class="ill-slot" aria-label=${name}
    @click=${() => enlarge(picture, name)}>${card(picture)}</button>`;
}

/** @param {string} figure @param {Colour} colour @param {string} name */
function backUp(figure, colour, name) {
  return html`<span class="ill-slot" tabindex="0" role="img" aria-label=${name}>
    <span class="ill-card"><span class="ill-back"><b>${figure}</b>${colourName(colour)}</span></span>
  </span>`;
}
