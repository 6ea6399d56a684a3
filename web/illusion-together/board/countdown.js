import { html, render } from "lit-html";
import { tn } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { element } from "../../shell/ui/render.js";
import { tone } from "../../shell/ui/sound.js";

const URGENT_SECONDS = 5;
const TICK_MS = 200;

/** The seconds that are left for a card, in a ring that empties. */
export class Countdown {
  element = element(html`<div class="tg-countdown" role="timer" hidden></div>`);
  #ticking = 0;
  #seconds = 0;

  /** @param {import("../view.js").TogetherView} view */
  follow({ window: whole, time_left: left, counting }) {
    this.stop();
    this.element.hidden = whole === undefined;
    if (whole === undefined || left === undefined) return;
    const end = performance.now() + left * 1000;
    this.#draw(left, whole);
    if (!counting) return;
    const tick = () => this.#draw(Math.max(0, end - performance.now()) / 1000, whole);
    this.#ticking = setInterval(tick, TICK_MS);
  }

  stop() {
    clearInterval(this.#ticking);
  }

  /** @param {number} left @param {number} whole */
  #draw(left, whole) {
    const seconds = Math.ceil(left);
    const [isUrgent, words] = [seconds <= URGENT_SECONDS, tn("{n} second", "{n} seconds", seconds)];
    if (seconds < this.#seconds && isUrgent) {
      tone({ pitch: 880, length: 0.05, volume: 0.3 });
      if (seconds === URGENT_SECONDS) announce(words);
    }
    this.#seconds = seconds;
    render(
      html`<b role="img" aria-label=${words} class=${isUrgent ? "urgent" : ""}
        ${cssVars({ "--left": left / whole })}>${seconds}</b>`,
      this.element,
    );
  }
}
