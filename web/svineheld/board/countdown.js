import { html, nothing } from "lit-html";
import { tn } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { sound } from "./sounds.js";

const LAST_SECONDS = 3;

/** @param {number} seconds */
const timeWords = (seconds) => tn("{n} second left", "{n} seconds left", seconds);

/** The seconds left to throw a chip, when the top stops by itself. @param {import("./display.js").Display} display */
export function countdownRing({ seconds, view }) {
  if (seconds === null || !view.window) return nothing;
  return html`<div
    class="sv-countdown ${seconds <= LAST_SECONDS ? "sv-urgent" : ""}"
    role="timer"
    aria-label=${timeWords(seconds)}
    ${cssVars({ "--left": `${seconds / view.window}turn` })}
  >${seconds}</div>`;
}

/** Counts a view's time left down, second by second. */
export class Countdown {
  #timer = 0;
  /** @type {number | null} */
  #seconds = null;
  #draw;

  /** @param {(seconds: number | null) => boolean} draw false if nobody can see it any more */
  constructor(draw) {
    this.#draw = draw;
  }

  /** @param {Pick<import("../view.js").GameView, "time_left" | "counting" | "moves">} view */
  follow({ time_left: left, counting, moves }) {
    if (left === undefined) return this.stop();
    clearTimeout(this.#timer);
    if (this.#seconds === null && moves.length) announce(timeWords(Math.ceil(left)));
    const end = performance.now() + left * 1000;
    const tick = () => {
      const ms = counting ? Math.max(0, end - performance.now()) : left * 1000;
      const seconds = Math.ceil(ms / 1000);
      if (!this.#draw(seconds)) return;
      if (seconds <= LAST_SECONDS && seconds !== this.#seconds) sound("tick");
      this.#seconds = seconds;
      if (counting && seconds) this.#timer = setTimeout(tick, ms - (seconds - 1) * 1000);
    };
    tick();
  }

  stop() {
    clearTimeout(this.#timer);
    if (this.#seconds !== null) this.#draw(null);
    this.#seconds = null;
  }
}
