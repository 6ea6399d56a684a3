import { html, render } from "lit-html";
import { withNames } from "../../shell/names.js";
import { t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { animate, calm, fly, nextFrame, wait } from "../../shell/ui/motion.js";
import { element } from "../../shell/ui/render.js";
import { hasManyCalls, toldCalls, whoSaw } from "../calls/told.js";
import { arrow, plaque } from "../pieces/arrow.js";
import { glide } from "../pieces/glide.js";
import { sounds } from "../pieces/sounds.js";
import { Chart } from "./chart.js";
import { verdict, whoDoubts, why } from "./verdict.js";
import "./reveal.css";

/** @typedef {import("../view.js").IllusionView} View @typedef {import("../view.js").Round} Round */

const OPENING_MS = 550;
const SUSPENSE_MS = 300;
/** A long row turns faster, so that all of it takes about this long. */
const TURNING_MS = 5500;
const SLOWEST_STEP_MS = 800;
const BREAK_MS = 450;
const FLIGHT_MS = 900;
/** The button lies where the side calls were, and must not catch a tap that was on its way. */
const LATE_TAP_MS = 500;
/** Time to read the verdict on a screen that nobody touches. */
const LINGER_MS = 5000;
const CALLS_MS = 4000;

/** The turning of a doubted row. */
export class Reveal {
  element = element(html`<section class="ill-reveal"></section>`);
  #view;
  #round;
  #onward;
  #chart;
  #takesTaps = false;
  #told = false;
  #resting = false;
  #showsCalls = false;
  #isTouched = false;
  #hurried = calm() || document.hidden;
  #hurry = () => {};
  /** @type {Promise<void>} */
  #whenHurried = new Promise((resolve) => {
    this.#hurry = () => {
      this.#hurried = true;
      resolve();
    };
  });
  isBuilt = false;
  leave = () => {};
  /** @type {Promise<void>} */
  left = new Promise((resolve) => {
    this.leave = () => {
      this.#hurry();
      resolve();
    };
  });

  /** @param {View} view @param {Round} round @param {string} onward The button's words at the end. */
  constructor(view, round, onward) {
    this.#view = view;
    this.#round = round;
    this.#onward = onward;
    this.#chart = new Chart(view, round);
    this.#draw();
  }

  /** Call it once the reveal is on the page, and keep it out of sight meanwhile. */
  async build() {
    await this.#chart.build();
    this.isBuilt = true;
  }

  /**
   * Turns the cards and gives the verdict.
   * @param {Parameters<typeof glide>[1]} from Where the cards lay in the row.
   */
  async play(from) {
    this.#part("h2").focus({ preventScroll: true });
    wait(LATE_TAP_MS).then(() => {
      this.#takesTaps = true;
      this.#draw();
    });
    sounds.doubted();
    glide(this.element, from, OPENING_MS);
    animate(this.#part("h2"), { transform: ["scale(1.4)", "none"], opacity: [0, 1] });
    await (this.#hurried
      ? this.#chart.ready()
      : Promise.race([this.#turnCards(), this.#whenHurried]));
    await this.#tell();
    announce(`${verdict(this.#round)} ${why(this.#view, this.#round)} ${whoSaw(this.#view)}`);
    animate(this.#part("footer p"), { transform: ["translateY(40%)", "none"], opacity: [0, 1] });
  }

  /** Flies the arrow to its place among the taker's. @param {Element | undefined} place */
  async award(place) {
    if (!place?.firstElementChild) return;
    place.classList.add("awaited");
    const flight = { duration: FLIGHT_MS, arc: -this.element.offsetHeight / 4, spin: -360 };
    const flying = element(html`<div>${arrow(this.#round.arrow)}</div>`);
    const swelling = { transform: ["none", "scale(4)", "none"] };
    animate(flying.children[0], swelling, { ...flight, easing: "ease-in-out" });
    await fly(flying, this.#part("header .ill-arrow"), place.firstElementChild, flight);
    place.classList.remove("awaited");
    sounds.arrowTaken();
    await animate(place, { transform: ["scale(1.8)", "none"] });
  }

  /** Goes on by itself, unless someone turns to the side calls. */
  async leaveSoon() {
    await wait(LINGER_MS);
    if (this.#view.last_calls) {
      this.#showsCalls ||= hasManyCalls(this.#view) && !this.#isTouched;
      this.#draw();
      await wait(CALLS_MS);
    }
    if (!this.#isTouched) this.leave();
  }

  #toggleCalls() {
    this.#isTouched = true;
    this.#showsCalls = !this.#showsCalls;
    this.#draw();
  }

  /** Stays as the last picture of a finished game. */
  async rest() {
    if (this.#resting) return;
    this.#resting = true;
    await this.#tell();
  }

  /** The verdict and the reason have their room from the start, so the chart stays still when they appear. */
  #draw() {
    const [view, round, told] = [this.#view, this.#round, this.#told];
    this.element.classList.toggle("told", told);
    render(
      html`<header>
          ${plaque(round.arrow)}
          <div class="ill-heading" data-doubt=${whoDoubts(view, round)} data-verdict=${verdict(round)}>
            <h2 tabindex="-1">${told ? verdict(round) : withNames(whoDoubts(view, round))}</h2>
          </div>
        </header>
        <div class="ill-outcome ${this.#showsCalls ? "covered" : ""}">
          ${this.#chart.element}${toldCalls(view, this.#showsCalls, () => this.#toggleCalls())}
        </div>
        <footer>
          <p>${withNames(why(view, round))}</p>
          <button class=${told && view.mine.length ? "primary" : ""} ?hidden=${this.#resting}
            ?disabled=${!this.#takesTaps} @click=${() => (told ? this.leave() : this.#hurry())}>
            ${told ? this.#onward : t("Skip")}
          </button>
        </footer>`,
      this.element,
    );
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.element.querySelector(selector));
  }

  async #turnCards() {
    const { shares, breaks } = this.#round;
    const step = Math.min(SLOWEST_STEP_MS, TURNING_MS / shares.length);
    await wait(OPENING_MS);
    await Promise.all([this.#chart.ready(), wait(SUSPENSE_MS)]);
    for (const [at, share] of shares.entries()) {
      if (this.#hurried) return;
      const pouring = this.#chart.pour(at);
      await wait(step / 2);
      sounds.poured(share);
      await (at === breaks[0] || at === shares.length - 1 ? pouring : wait(step / 2));
      if (this.#hurried || !breaks.includes(at)) continue;
      sounds.broken();
      this.#chart.markBreak(at);
      if (at === breaks[0]) await wait(BREAK_MS);
    }
  }

  async #tell() {
    await this.#chart.finish();
    this.#told = true;
    this.#draw();
    await nextFrame();
  }
}
