import { html, nothing, render } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { percent } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { animate, nextFrame, wait } from "../../shell/ui/motion.js";
import { element } from "../../shell/ui/render.js";
import { seatBadge } from "../../shell/ui/seat-tag.js";
import { Beyond } from "../pieces/beyond.js";
import { card, cardName, otherSide, TURN_MS, turn } from "../pieces/card.js";
import { colourName, ink } from "../pieces/colours.js";
import { enlarge } from "../pieces/enlarge.js";
import { breakMark } from "../pieces/marks.js";
import { paintedBy, signature } from "../pieces/painter.js";
import { arrived, picture } from "../pieces/pictures.js";
import { barLength } from "../pieces/scale.js";
import "./chart.css";

const POUR_MS = 520;
const SLIDE_EVERY = 3;
const SLIDE_MS = 500;
const CARDS_A_FRAME = 4;

/**
 * A settled row, with a bar for each card. Turned over, a card shows the round's colour alone.
 * It is drawn before and after the turning, and only animated in between.
 */
export class Chart {
  element = element(html`<div class="ill-chart"></div>`);
  #view;
  #round;
  #beyond = new Beyond();
  #finished = false;
  /** How many cards have been put on the page. */
  #built = 0;
  /** How many the style sheet shows as turned. Changing them all at once makes a frame late. */
  #turned = 0;
  #sideways = false;
  #long = 0;
  /** Each bar's length. @type {number[]} */
  #reach = [];
  /** How far the row must slide for each card to be in sight. @type {number[]} */
  #overhang = [];
  #slid = 0;

  /** @param {import("../view.js").IllusionView} view @param {import("../view.js").Round} round */
  constructor(view, round) {
    this.#view = view;
    this.#round = round;
    this.#draw();
    new ResizeObserver(() => this.#finished && this.#count()).observe(this.element);
  }

  /** Puts the cards on the page, a few at a time. */
  async build() {
    while (this.#built < this.#round.row.length) {
      await nextFrame();
      this.#built += CARDS_A_FRAME;
      this.#draw();
    }
    await nextFrame();
  }

  /** Waits for the other sides, and measures all that will move, so that the turning need not. */
  async ready() {
    if (this.#finished) return;
    await arrived([...this.element.querySelectorAll("img")]);
    this.#sideways = this.element.closest(".ill-sideways") !== null;
    const length = this.#sideways ? "offsetWidth" : "offsetHeight";
    this.#reach = this.#all(".ill-bar").map((bar) => bar[length]);
    this.#long = this.#all(".ill-card")[0][length];
    const end = this.#sideways ? "bottom" : "right";
    const edge = this.element.getBoundingClientRect()[end];
    this.#overhang = this.#all("li").map((item) => item.getBoundingClientRect()[end] - edge);
  }

  /** Turns a card, and pours its colour into its bar. @param {number} at */
  async pour(at) {
    const [piece, drops, figure, bar] = [".ill-card", ".ill-drop", ".ill-gauge b", ".ill-bar"].map(
      (selector) => this.#all(selector)[at],
    );
    const [reach, sideways] = [this.#reach[at], this.#sideways];
    if (at % SLIDE_EVERY === 0) this.#slideTo(at + SLIDE_EVERY);
    /** @param {number} toward @param {number} size */
    const drop = (toward, size) =>
      `rotate(${sideways ? 90 : 0}deg) translateY(${-toward}px) scale(${size})`;
    const long = this.#long;
    const path = [drop(-long / 5, 0), drop(long / 3, 1), drop(long / 2 + reach * 0.7, 0.4)];
    const start = sideways ? `translateX(${-reach}px)` : `translateY(${reach}px)`;
    const pouring = { duration: POUR_MS };
    const staying = { ...pouring, fill: /** @type {const} */ ("forwards") };
    turn(piece, "forwards");
    // With a delay instead, all five would be set up in one frame, and make it late.
    await wait(TURN_MS);
    if (this.#finished) return;
    animate(drops, { transform: path }, { ...pouring, easing: "ease-in-out" });
    animate(figure, { transform: [start, "none"], opacity: [0, 1] }, staying);
    await animate(bar, { transform: [sideways ? "scaleX(0)" : "scaleY(0)", "none"] }, staying);
    this.#turned = Math.max(this.#turned, at + 1);
    this.#all("li")[at].classList.add("turned");
  }

  /** The first break, which decides the round, also shakes its card. @param {number} at */
  markBreak(at) {
    const [item, mark] = ["li", ".ill-crack"].map((selector) => this.#all(selector)[at]);
    const staying = { duration: 400, fill: /** @type {const} */ ("forwards") };
    animate(mark, { transform: ["scale(3)", "none"], opacity: [0, 1] }, staying);
    animate(item, { opacity: [0, 1] }, { ...staying, pseudoElement: "::before" });
    if (at !== this.#round.breaks[0]) return;
    const shake = [0, -5, 4, -3, 2, 0].map((x) => `translateX(${x}px)`);
    animate(item, { transform: shake }, { duration: staying.duration, easing: "linear" });
  }

  /** Shows all at once, with the first break in sight. */
  async finish() {
    this.#finished = true;
    this.#built = this.#round.row.length;
    while (this.#turned < this.#built) {
      this.#turned += CARDS_A_FRAME;
      this.#draw();
      await nextFrame();
    }
    for (const motion of this.element.getAnimations({ subtree: true })) motion.cancel();
    this.#draw();
    this.#all(".ill-broken")[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#count();
  }

  /** Scrolling would paint the row again for each frame. @param {number} at */
  #slideTo(at) {
    const [from, to] = [this.#slid, this.#overhang[Math.min(at, this.#overhang.length - 1)]];
    if (to <= from + 1) return;
    this.#slid = to;
    const transform = [from, to].map((far) => `translate${this.#sideways ? "Y" : "X"}(${-far}px)`);
    const [row] = this.#all("ol");
    animate(row, { transform }, { duration: SLIDE_MS, easing: "ease-in-out", fill: "forwards" });
  }

  #count() {
    this.#beyond.count(this.element.children[0]);
  }

  /** One for each card. @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll(selector)]);
  }

  #draw() {
    const { row, arrow } = this.#round;
    const look = { "--cards": row.length, "--ink-of-round": ink(arrow) };
    const entries = row
      .slice(0, this.#built)
      .map((_, at) => entry(this.#view, this.#round, at, at < this.#turned));
    const { before, after, onScroll } = this.#beyond;
    render(
      html`<div @scroll=${this.#finished ? onScroll : null}>
        <ol ${cssVars(look)}>${entries}</ol>
      </div>${before}${after}`,
      this.element,
    );
  }
}

/**
 * @param {import("../view.js").IllusionView} view @param {import("../view.js").Round} round
 * @param {number} at @param {boolean} turned
 */
function entry(view, { row, shares, arrow, breaks }, at, turned) {
  const { card: number, by } = row[at];
  const name = [cardName(at, row.length), paintedBy(view, number)].filter(Boolean).join(". ");
  const address = picture(view, number, arrow);
  const alone = otherSide(picture(view, number, arrow, true));
  const piece = card(
    address,
    html`<span class="ill-drop"></span>${alone}${signature(view, number)}`,
  );
  const state = { "ill-broken": breaks.includes(at), turned };
  const length = { "--share": barLength(shares[at], shares) };
  return html`<li class=${classMap(state)} ${cssVars(length)}>
    <span class="ill-by">${by === null ? nothing : seatBadge(view.seats[by].badge)}</span>
    <button class="ill-slot" data-card=${number} aria-label=${name}
      @click=${() => enlarge(address, name)}>${piece}</button>
    <span class="ill-gauge">
      ${breakMark("ill-crack")}<span class="ill-bar"></span>
      <b>${percent(shares[at] / 100)}<span class="visually-hidden">${colourName(arrow)}</span></b>
    </span>
  </li>`;
}
