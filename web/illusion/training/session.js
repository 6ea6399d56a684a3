import { percent, t, tn } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { attempt } from "../../shell/ui/controls.js";
import { h, redraw } from "../../shell/ui/dom.js";
import { followAids } from "../coach/aids.js";
import { beads } from "../coach/verdict.js";
import { arrow } from "../pieces/arrow.js";
import { colourName } from "../pieces/colours.js";
import { chimes } from "./chimes.js";
import { today } from "./dates.js";
import { suspect } from "./fooling.js";
import { Pair } from "./pair.js";
import { PAIRS, progress, record, unfinished } from "./progress.js";
import { dealPair, pictured } from "./stock.js";
import { nextRatio } from "./threshold.js";
import "./session.css";

/** @typedef {import("./stock.js").Hand} Hand @typedef {import("./progress.js").Answer} Answer */

/** So many of the last drawings are not dealt again. */
const AVOIDED = 60;
const LEAST_STREAK = 3;
const KEYS = [
  ["ArrowLeft", "ArrowUp"],
  ["ArrowRight", "ArrowDown"],
];

/** One sitting: a pair at a time, each as hard as the answers so far deserve. */
export class Session {
  #head = h("header");
  #mat = h("div", { class: "coach-mat trainer-mat", tabindex: -1, role: "group" });
  #status = h("p", { class: "coach-status" });
  #next = h("button", { class: "primary coach-go", onclick: attempt(() => this.#goOn()) });
  element = h(
    "div",
    { class: "coach coach-stage trainer-session", onkeydown: this.#press.bind(this) },
    this.#head,
    this.#mat,
    h("footer", null, this.#status, this.#next),
  );
  #answers = unfinished()?.answers ?? [];
  /** @type {number[]} */
  #seen = [];
  /** The pair that waits for an answer. @type {{hand: Hand, pair: Pair} | null} */
  #asked = null;
  /** @type {Promise<Hand | null> | null} */
  #ahead = null;
  #finish;

  /** @param {() => unknown} finish */
  constructor(finish) {
    this.#finish = finish;
    followAids(this.element, () => this.#changeAids().catch(() => {}));
  }

  async deal() {
    const hand = (await this.#ahead) ?? (await this.#fetch());
    this.#ahead = null;
    this.#seen = [...this.#seen, ...hand.cards.map((card) => card.drawing)].slice(-AVOIDED);
    this.#lay(hand);
  }

  focus() {
    this.#mat.focus({ preventScroll: true });
  }

  #fetch() {
    const { sessions } = progress();
    const [ratio, style] = [nextRatio(sessions, Math.random()), suspect(sessions, Math.random())];
    return dealPair({ ratio, style, avoid: this.#seen });
  }

  async #changeAids() {
    const asked = this.#asked;
    this.#ahead = null;
    const hand = asked && (await pictured(asked.hand));
    if (hand && this.#asked === asked) this.#lay(hand);
  }

  /** @param {Hand} hand */
  #lay(hand) {
    const pair = new Pair(hand, (side) => this.#pick(side));
    this.#asked = { hand, pair };
    const question = t("Which has more {colour}?", { colour: colourName(hand.colour) });
    const count = t("Pair {n} of {count}", { n: this.#answers.length + 1, count: PAIRS });
    redraw(this.#head, this.#beads(), h("h2", null, arrow(hand.colour), question));
    redraw(this.#mat, pair.element);
    this.#mat.setAttribute("aria-label", `${count}. ${question}`);
    redraw(this.#status, h("b", null, count), t("Tap the card."));
    this.#next.classList.add("awaited");
    pair.deal();
  }

  /** @param {number} side */
  #pick(side) {
    if (!this.#asked) return;
    const { hand, pair } = this.#asked;
    this.#asked = null;
    const [less, more] = hand.cards.toSorted((a, b) => a.share - b.share);
    const answer = { more: seen(more), less: seen(less), right: hand.cards[side] === more };
    record(({ sessions }) => {
      if (!unfinished(sessions)) sessions.push({ date: today(), answers: [] });
      this.#answers = sessions[sessions.length - 1].answers;
      this.#answers.push(answer);
    });
    const over = this.#answers.length >= PAIRS;
    // A failure here is met again, and told, when the next pair is asked for.
    if (!over) this.#ahead = this.#fetch().catch(() => null);
    pair.reveal(side);
    this.#head.firstElementChild?.replaceWith(this.#beads());
    this.#tell(answer, colourName(hand.colour));
    this.#next.textContent = over ? t("See how you did") : t("Next pair");
    this.#next.classList.remove("awaited");
    this.#next.focus({ preventScroll: true });
  }

  /** @param {Answer} answer @param {string} colour */
  #tell({ more, less, right }, colour) {
    const streak = this.#answers.length - 1 - this.#answers.findLastIndex((one) => !one.right);
    const praise = streak >= LEAST_STREAK ? t("{n} right in a row!", { n: streak }) : t("Right!");
    const title = right ? praise : t("Fooled you!");
    const apart = more.share - less.share;
    const detail = right
      ? tn("You saw a difference of {n} point.", "You saw a difference of {n} points.", apart)
      : t("The other card has {share} {colour}.", { share: percent(more.share / 100), colour });
    redraw(this.#status, h("b", null, title), detail);
    announce(`${title} ${detail}`);
    if (right) chimes.right(streak);
    else chimes.wrong();
  }

  async #goOn() {
    if (this.#answers.length >= PAIRS) return this.#finish();
    await this.deal();
    this.focus();
  }

  #beads() {
    const outcomes = this.#answers.map(({ right }) => right);
    return beads(outcomes, PAIRS);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const side = KEYS.findIndex((keys) => keys.includes(event.key));
    if (side < 0 || !this.#asked || event.repeat || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#pick(side);
  }
}

/** @param {import("./stock.js").Card} card */
function seen({ style, share }) {
  return { style, share };
}
