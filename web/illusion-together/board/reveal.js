import { sounds } from "../../illusion/pieces/sounds.js";
import { announce } from "../../shell/ui/announce.js";
import { cheer } from "../../shell/ui/confetti.js";
import { dismissHint } from "../../shell/ui/hints.js";
import { calm, wait } from "../../shell/ui/motion.js";
import { tone } from "../../shell/ui/sound.js";
import { isKnown, measurement, ownVerdict, roomVerdict } from "../mat/verdict.js";
import { leadersInWords } from "./leaders.js";

/** @import {Measuring, TogetherView as View} from "../view.js" */

// The same on every device, so that no phone tells before the TV. All of it must fit in
// MEASURING_HOLD of games/illusion_together/pacing.py.
const PICKS_MS = 1900;
const SQUARE_MS = 85;
const LONGEST_POUR_MS = 2600;
const LAST_SQUARE_MS = 450;
const VERDICT_MS = 3200;
const LEADERS_MS = 2600;

const A_ROOMFUL = 5;

/** A measuring, step by step. Until it is played, it stands at its end. */
export class Reveal {
  /** @type {import("../mat/scene.js").Step} */
  step = "leaders";
  /** @type {number | null} */
  poured;
  isPlaying = false;
  #view;
  #draw;
  #wake = () => {};

  /** @param {View} view @param {Measuring} measuring @param {() => void} draw */
  constructor(view, measuring, draw) {
    this.measuring = measuring;
    this.poured = measuring.share;
    this.#view = view;
    this.#draw = draw;
  }

  get isKnown() {
    return isKnown(this.step);
  }

  /** The seat that this device speaks to, if it has just one. */
  get ownSeat() {
    const { mine } = this.#view;
    return mine.length === 1 ? mine[0] : undefined;
  }

  get verdict() {
    const { measuring, ownSeat } = this;
    return ownSeat === undefined
      ? roomVerdict(this.#view, measuring)
      : ownVerdict(measuring, ownSeat);
  }

  /** @param {HTMLElement} board */
  async play(board) {
    const { measuring } = this;
    dismissHint();
    this.isPlaying = true;
    this.poured = null;
    await this.#show("picks", measuring.question === "gap" ? PICKS_MS : LAST_SQUARE_MS);
    await this.#pour();
    announce(`${measurement(measuring)}. ${this.verdict}`);
    this.#applaud(board);
    await this.#show("verdict", VERDICT_MS);
    announce(leadersInWords(this.#view));
    const waitsForHost = this.#view.game.card === null && !this.#view.result;
    await this.#show("leaders", waitsForHost ? 0 : LEADERS_MS);
    this.isPlaying = false;
  }

  skip = () => {
    this.isPlaying = false;
    this.#wake();
  };

  /** Confetti is for an exact guess, and for a card that the whole room saw. @param {HTMLElement} board */
  #applaud(board) {
    const { question, answers, points, share } = this.measuring;
    const seats = this.ownSeat === undefined ? [...points.keys()] : [this.ownSeat];
    const isFeat =
      question === "share"
        ? seats.some((seat) => answers[seat] === share)
        : points.length >= A_ROOMFUL && points.every(Boolean);
    if (isFeat) cheer(board);
    else if (seats.some((seat) => points[seat])) sounds.arrowTaken();
    else sounds.broken();
  }

  async #pour() {
    const { share } = this.measuring;
    const length = Math.min(share * SQUARE_MS, LONGEST_POUR_MS);
    const began = performance.now();
    if (calm() || document.hidden) await this.#show("pour", length);
    // By the clock, so that a slow device keeps up; and ever slower, for the suspense.
    while (this.isPlaying && !document.hidden && performance.now() < began + length) {
      const left = 1 - (performance.now() - began) / length;
      const poured = Math.floor(share * (1 - left ** 1.6));
      if (poured !== this.poured) {
        tone({ pitch: 300 * 2 ** (poured / 24), length: 0.06, volume: 0.25, wave: "sine" });
      }
      this.poured = poured;
      await this.#show("pour", SQUARE_MS / 2);
    }
    this.poured = share;
    await this.#show("pour", LAST_SQUARE_MS);
  }

  /** @param {import("../mat/scene.js").Step} step @param {number} ms */
  async #show(step, ms) {
    this.step = step;
    this.#draw();
    if (!this.isPlaying) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      wait(ms).then(resolve);
    });
  }
}
