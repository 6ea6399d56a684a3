import { t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { h, redraw } from "../../shell/ui/dom.js";
import { animate, calm, fly, wait } from "../../shell/ui/motion.js";
import { arrow } from "../pieces/arrow.js";
import { plaque } from "../pieces/marks.js";
import { sounds } from "../pieces/sounds.js";
import { Chart } from "./chart.js";
import { glide } from "./glide.js";
import { whoDoubts, why } from "./verdict.js";

/** @typedef {import("../view.js").IllusionView} View @typedef {import("../view.js").Round} Round */

const OPENING_MS = 550;
const SUSPENSE_MS = 300;
/** A long row turns faster, so that all of it takes about this long. */
const TURNING_MS = 5500;
const SLOWEST_STEP_MS = 800;
const BREAK_MS = 450;
const FLIGHT_MS = 900;
/** The button lies where Doubt was, and must not catch the second half of a double tap. */
const DEAF_MS = 500;
/** Time to read the verdict on a screen that nobody touches. */
const LINGER_MS = 5000;

/** The turning of a doubted row. */
export class Reveal {
  #onward;
  #seated;
  #round;
  #chart;
  #plaque;
  #heading = h("h2", { tabindex: -1 });
  #why = h("p");
  #button = h("button", { disabled: true, onclick: () => this.#press() });
  #told = false;
  #hurried = calm() || document.hidden;
  #hurry = () => {};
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
    this.#round = round;
    this.#onward = onward;
    this.#seated = view.mine.length > 0;
    this.#chart = new Chart(view, round);
    this.#plaque = plaque(round.arrow);
    this.#heading.textContent = whoDoubts(view, round);
    this.#button.textContent = t("Skip");
    // The sentence has its room from the start, so the chart stays still when it appears.
    this.#why.textContent = why(view, round);
    this.element = h(
      "section",
      { class: "ill-reveal" },
      h("header", null, this.#plaque, this.#heading),
      this.#chart.element,
      h("footer", null, this.#why, this.#button),
    );
  }

  /**
   * Turns the cards and gives the verdict.
   * @param {Parameters<typeof glide>[1]} from Where the cards lay in the row.
   */
  async play(from) {
    /** @type {Promise<void>} */
    const hurried = new Promise((resolve) => {
      this.#hurry = () => {
        this.#hurried = true;
        resolve();
      };
    });
    this.#heading.focus({ preventScroll: true });
    wait(DEAF_MS).then(() => this.#button.removeAttribute("disabled"));
    sounds.doubted();
    glide(this.element, from, OPENING_MS);
    animate(this.#heading, { transform: ["scale(1.4)", "none"], opacity: [0, 1] });
    await (this.#hurried ? this.#chart.ready() : Promise.race([this.#turnCards(), hurried]));
    this.#tell();
    announce(`${this.#heading.textContent} ${this.#why.textContent}`);
    animate(this.#why, { transform: ["translateY(40%)", "none"], opacity: [0, 1] });
  }

  /** Flies the arrow to its place among the taker's. @param {Element | undefined} place */
  async award(place) {
    const from = /** @type {Element} */ (this.#plaque.firstElementChild);
    if (!place?.firstElementChild) return;
    place.classList.add("awaited");
    const flight = { duration: FLIGHT_MS, arc: -this.element.offsetHeight / 4, spin: -360 };
    const flying = arrow(this.#round.arrow);
    const swelling = h("div", null, flying);
    animate(
      flying,
      { transform: ["none", "scale(4)", "none"] },
      { ...flight, easing: "ease-in-out" },
    );
    await fly(swelling, from, place.firstElementChild, flight);
    place.classList.remove("awaited");
    sounds.arrowTaken();
    await animate(place, { transform: ["scale(1.8)", "none"] });
  }

  leaveSoon() {
    wait(LINGER_MS).then(this.leave);
  }

  /** Stays as the last picture of a finished game. */
  rest() {
    this.#tell();
    this.#button.hidden = true;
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

  #tell() {
    this.#told = true;
    this.#chart.finish();
    this.element.classList.add("told");
    redraw(
      this.#heading,
      this.#round.breaks.length ? t("The row is wrong!") : t("The row is right!"),
    );
    this.#button.textContent = this.#onward;
    this.#button.classList.toggle("primary", this.#seated);
  }

  #press() {
    if (this.#told) this.leave();
    else this.#hurry();
  }
}
