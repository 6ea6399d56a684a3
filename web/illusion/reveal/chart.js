import { html, nothing, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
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
const BREAK_MS = 400;
const SLIDE_EVERY = 3;
const SLIDE_MS = 500;
const CARDS_A_FRAME = 3;

/**
 * Changes a few cards in each frame, since a whole row would stall a slow phone.
 * @param {number[]} places @param {(at: number) => void} change
 */
async function inTurn(places, change) {
  for (const [done, at] of places.entries()) {
    if (done % CARDS_A_FRAME === 0) await nextFrame();
    change(at);
  }
  await nextFrame();
}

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

  /** Puts the cards on the page. */
  build() {
    return inTurn([...this.#round.row.keys()], (at) => {
      this.#built = at + 1;
      this.#draw();
    });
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
    this.#reaches(at, "turning");
    turn(piece);
    // With a delay instead, all five would be set up in one frame, and make it late.
    await wait(TURN_MS);
    if (this.#finished) return;
    this.#reaches(at, "turned");
    animate(drops, { transform: path }, { duration: POUR_MS, easing: "ease-in-out" });
    animate(figure, { transform: [start, "none"], opacity: [0, 1] }, POUR_MS);
    await animate(bar, { transform: [sideways ? "scaleX(0)" : "scaleY(0)", "none"] }, POUR_MS);
  }

  /** The first break, which decides the round, also shakes its card. @param {number} at */
  markBreak(at) {
    const item = this.#reaches(at, "marked");
    const mark = this.#all(".ill-crack")[this.#round.breaks.indexOf(at)];
    animate(mark, { transform: ["scale(3)", "none"], opacity: [0, 1] }, BREAK_MS);
    if (at !== this.#round.breaks[0]) return;
    const shake = [0, -5, 4, -3, 2, 0].map((x) => `translateX(${x}px)`);
    animate(item, { transform: shake }, { duration: BREAK_MS, easing: "linear" });
  }

  /** Shows all at once, with the first break in sight. */
  async finish() {
    this.#finished = true;
    const skipped = this.#all("li").flatMap((item, at) => (item.matches(".turned") ? [] : [at]));
    await inTurn(skipped, (at) => this.#reaches(at, "turning", "turned"));
    for (const at of this.#round.breaks) this.#reaches(at, "marked");
    for (const motion of this.element.getAnimations({ subtree: true })) motion.cancel();
    this.#draw();
    this.#all(".ill-broken")[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#count();
  }

  /**
   * The style sheet shows each stage's end, so that no motion has to stay on.
   * @param {number} at @param {("turning" | "turned" | "marked")[]} stages
   */
  #reaches(at, ...stages) {
    const item = this.#all("li")[at];
    item.classList.add(...stages);
    return item;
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

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll(selector)]);
  }

  #draw() {
    const { row, arrow } = this.#round;
    const look = { "--cards": row.length, "--ink-of-round": ink(arrow) };
    const entries = row
      .slice(0, this.#built)
      .map((_, at) => guard([], () => entry(this.#view, this.#round, at)));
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
 * @param {number} at
 */
function entry(view, { row, shares, arrow, breaks }, at) {
  const { card: number, by } = row[at];
  const name = [cardName(at, row.length), paintedBy(view, number)].filter(Boolean).join(". ");
  const address = picture(view, number, arrow);
  const alone = otherSide(picture(view, number, arrow, true));
  const piece = card(
    address,
    html`<span class="ill-drop"></span>${alone}${signature(view, number)}`,
  );
  const isBroken = breaks.includes(at);
  const length = { "--share": barLength(shares[at], shares) };
  return html`<li class=${isBroken ? "ill-broken" : nothing} ${cssVars(length)}>
    <span class="ill-by">${by === null ? nothing : seatBadge(view.seats[by].badge)}</span>
    <button class="ill-slot" data-card=${number} aria-label=${name}
      @click=${() => enlarge(address, name)}>${piece}</button>
    <span class="ill-gauge">
      ${isBroken ? breakMark("ill-crack") : nothing}<span class="ill-bar"></span>
      <b>${percent(shares[at] / 100)}<span class="visually-hidden">${colourName(arrow)}</span></b>
    </span>
  </li>`;
}
