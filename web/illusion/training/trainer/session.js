import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { today } from "../../../shell/clock.js";
import { percent, t, tn } from "../../../shell/texts.js";
import { announce } from "../../../shell/ui/announce.js";
import { attempt } from "../../../shell/ui/controls.js";
import { element } from "../../../shell/ui/render.js";
import { beads } from "../../coach/verdict.js";
import { followAids } from "../../pieces/aids.js";
import { arrow } from "../../pieces/arrow.js";
import { colourName } from "../../pieces/colours.js";
import { chimes } from "../chimes.js";
import { dealPair, pictured } from "../deal.js";
import { PAIRS, SESSIONS, unfinished } from "../kept/sessions.js";
import { suspect } from "./fooling.js";
import { animateAnswer, animateDeal, pair } from "./pair.js";
import { nextRatio } from "./threshold.js";
import "./session.css";

/** @typedef {import("../deal.js").Hand} Hand @typedef {import("../kept/sessions.js").Answer} Answer */

/** So many of the last drawings are not dealt again. */
const AVOIDED = 60;
/** A tap this soon after a deal was on its way before the cards could be seen. */
const UNSEEN_MS = 300;
const LEAST_STREAK = 3;
const KEYS = [
  ["ArrowLeft", "ArrowUp"],
  ["ArrowRight", "ArrowDown"],
];

/** One sitting: a pair at a time, each as hard as the answers so far deserve. */
export class Session {
  element = element(html`<div class="coach coach-stage trainer-session"></div>`);
  #answers = unfinished()?.answers ?? [];
  /** @type {number[]} */
  #seen = [];
  /** The pair that waits for an answer. @type {Hand | null} */
  #asked = null;
  /** @type {Promise<Hand | null> | null} */
  #ahead = null;
  #laidAt = 0;
  #finish;

  /** @param {() => unknown} finish */
  constructor(finish) {
    this.#finish = finish;
    this.element.onkeydown = (event) => this.#press(event);
    followAids(this.element, () => this.#changeAids().catch(() => {}));
  }

  async deal() {
    const hand = (await this.#ahead) ?? (await this.#fetch());
    this.#ahead = null;
    this.#seen = [...this.#seen, ...hand.cards.map((card) => card.drawing)].slice(-AVOIDED);
    this.#lay(hand);
  }

  focus(selector = ".trainer-mat") {
    /** @type {HTMLElement} */ (this.element.querySelector(selector)).focus({
      preventScroll: true,
    });
  }

  #fetch() {
    const sessions = SESSIONS.value;
    const [ratio, style] = [nextRatio(sessions, Math.random()), suspect(sessions, Math.random())];
    return dealPair({ ratio, style, avoid: this.#seen });
  }

  async #changeAids() {
    const asked = this.#asked;
    this.#ahead = null;
    const hand =
      asked && (await pictured(asked, () => this.#asked === asked && this.element.isConnected));
    if (hand && this.#asked === asked) this.#lay(hand);
  }

  /** @param {Hand} hand */
  #lay(hand) {
    this.#asked = hand;
    this.#laidAt = performance.now();
    this.#draw(hand, null);
    animateDeal(this.element);
  }

  /** @param {Hand} hand @param {number | null} picked */
  #draw(hand, picked) {
    const [answers, waiting] = [this.#answers, picked === null];
    const colour = colourName(hand.colour);
    const question = t("Which has more {colour}?", { colour });
    const count = t("Pair {n} of {count}", { n: answers.length + Number(waiting), count: PAIRS });
    const [title, detail] = waiting ? [count, t("Tap the card.")] : wordsFor(answers, colour);
    const outcomes = answers.map(({ right }) => right);
    const cards = pair(hand, picked, (side, { detail }) => {
      if (!detail || performance.now() - this.#laidAt > UNSEEN_MS) this.#pick(side);
    });
    render(
      html`<header>${beads(outcomes, PAIRS)}<h2>${arrow(hand.colour)}${question}</h2></header>
        <div class="coach-mat trainer-mat" tabindex="-1" role="group"
          aria-label="${count}. ${question}">${keyed(hand, cards)}</div>
        <footer>
          <p class="coach-status"><b>${title}</b>${detail}</p>
          <button class="primary coach-go ${waiting ? "awaited" : ""}" @click=${attempt(() => this.#goOn())}>
            ${answers.length >= PAIRS ? t("See how you did") : t("Next pair")}
          </button>
        </footer>`,
      this.element,
    );
  }

  /** @param {number} side */
  #pick(side) {
    const hand = this.#asked;
    if (!hand) return;
    this.#asked = null;
    const [less, more] = [...hand.cards].sort((a, b) => a.share - b.share);
    const answer = { more: seen(more), less: seen(less), right: hand.cards[side] === more };
    const session = unfinished() ?? { date: today(), began: Date.now(), answers: [] };
    this.#answers = [...session.answers, answer];
    SESSIONS.add([{ ...session, answers: this.#answers }]);
    // A failure here is met again, and told, when the next pair is asked for.
    if (this.#answers.length < PAIRS) this.#ahead = this.#fetch().catch(() => null);
    this.#draw(hand, side);
    animateAnswer(this.element);
    announce(wordsFor(this.#answers, colourName(hand.colour)).join(" "));
    if (answer.right) chimes.right(rightInARow(this.#answers));
    else chimes.wrong();
    this.focus(".coach-go");
  }

  async #goOn() {
    if (this.#answers.length >= PAIRS) return this.#finish();
    await this.deal();
    this.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const side = KEYS.findIndex((keys) => keys.includes(event.key));
    if (side < 0 || !this.#asked || event.repeat || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#pick(side);
  }
}

/** @param {import("../deal.js").Card} card */
function seen({ style, share }) {
  return { style, share };
}

/** @param {Answer[]} answers */
function rightInARow(answers) {
  return answers.length - 1 - answers.findLastIndex(({ right }) => !right);
}

/** A headline and a remark on the last answer. @param {Answer[]} answers @param {string} colour */
function wordsFor(answers, colour) {
  const { more, less, right } = answers[answers.length - 1];
  if (!right) {
    const share = percent(more.share / 100);
    return [t("Fooled you!"), t("The other card has {share} {colour}.", { share, colour })];
  }
  const [n, apart] = [rightInARow(answers), more.share - less.share];
  return [
    n >= LEAST_STREAK ? t("{n} right in a row!", { n }) : t("Right!"),
    tn("You saw a difference of {n} point.", "You saw a difference of {n} points.", apart),
  ];
}
