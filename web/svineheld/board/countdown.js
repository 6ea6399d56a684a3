import { tn } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { h } from "../../shell/ui/dom.js";
import { sound } from "./sounds.js";

const LAST_SECONDS = 3;

/** The seconds left to throw a chip, at the lively pace. */
export class Countdown {
  element = h("div", { class: "sv-countdown", role: "timer", hidden: true });
  #timer = 0;

  /** @param {import("../view.js").GameView} view */
  show({ time_left: left, window: whole, counting, moves }) {
    const began = this.element.hidden;
    this.stop();
    if (left === undefined || !whole) return;
    this.element.hidden = false;
    const end = performance.now() + left * 1000;
    const tick = () => {
      const ms = counting ? Math.max(0, end - performance.now()) : left * 1000;
      const seconds = this.#draw(ms / 1000, whole);
      if (!counting || !seconds || !this.element.isConnected) return;
      this.#timer = setTimeout(tick, ms - (seconds - 1) * 1000);
    };
    tick();
    if (began && moves.length) announce(`${this.element.ariaLabel}`);
  }

  stop() {
    clearTimeout(this.#timer);
    this.element.hidden = true;
  }

  /** @param {number} left @param {number} whole */
  #draw(left, whole) {
    const seconds = Math.ceil(left);
    const urgent = seconds <= LAST_SECONDS;
    if (urgent && this.element.textContent !== String(seconds)) sound("tick");
    this.element.textContent = String(seconds);
    this.element.ariaLabel = tn("{n} second left", "{n} seconds left", seconds);
    this.element.classList.toggle("sv-urgent", urgent);
    this.element.style.setProperty("--left", `${seconds / whole}turn`);
    return seconds;
  }
}
