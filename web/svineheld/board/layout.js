import { html, render } from "lit-html";
import { withNames } from "../../shell/names.js";
import { recall } from "../../shell/preferences.js";
import { animate } from "../../shell/ui/motion.js";
import { element } from "../../shell/ui/render.js";
import { placeIn } from "../pieces/pig.js";
import { Top } from "../pieces/top.js";
import { centre } from "./centre.js";
import { Countdown } from "./countdown.js";
import { Ring } from "./ring.js";
import { seatCard } from "./seat.js";
import { trayMoves } from "./tray.js";
import { triesWords } from "./tries.js";

/** @import {Colour, GameView, Part} from "../view.js" */
/** @import {Actions, Display} from "./display.js" */

export const CHANCES = "svineheld-chances";
const TURN_OVER = { transform: ["scaleX(0) translateY(-60%)", "none"] };
const RISE = { transform: ["translateY(1rem) scale(0.94)", "none"] };

/** Draws the board for one set of seats at this device, and knows where its pieces are. */
export class Layout {
  top = new Top();
  countdown = new Countdown((seconds) => {
    this.draw({ seconds });
    return this.element.isConnected;
  });
  /** @type {Display} */
  display;
  #rivals;
  #hands;
  #ring;
  #actions;

  /** @param {GameView} view @param {Actions} actions */
  constructor(view, actions) {
    const { mine, seats, game } = view;
    // The hands begin after a rival, so that the ring is unbroken if this device holds both ends.
    const first = mine.find((seat) => !mine.includes(game.neighbours.indexOf(seat))) ?? 0;
    const clockwise = seats.map((_, at) => (first + at) % seats.length);
    this.#hands = clockwise.filter((seat) => mine.includes(seat));
    this.#rivals = clockwise.filter((seat) => !mine.includes(seat));
    this.#actions = actions;
    this.element = element(
      html`<div class="sv-layout" data-hands=${mine.length} data-rivals=${this.#rivals.length}></div>`,
    );
    this.#ring = new Ring(this.element, game.neighbours);
    this.display = {
      view: { ...view, moves: [] },
      headline: "",
      byline: "",
      pigs: game.pigs,
      laid: seats.map(() => ({ bet: null, hidden: null })),
      landing: null,
      raid: null,
      picked: null,
      tries: [],
      stop: null,
      seconds: null,
      uncovered: "",
      dancing: false,
      showsChances: recall(CHANCES, false),
    };
    this.draw({});
    this.#ring.follow();
  }

  /** Shows these changes. A chip or a tray that is new moves into its place. @param {Partial<Display>} changes */
  draw(changes) {
    const before = this.display;
    this.display = { ...before, ...changes };
    const { laid } = this.display;
    // A throw is measured first, while the page's styles and layout are still at hand.
    for (const [seat, { bet }] of laid.entries()) {
      if (bet && bet !== before.laid[seat].bet) this.#toss(seat, bet);
    }
    render(this.#template(), this.element);
    for (const [seat, { hidden }] of laid.entries()) {
      const isNew = hidden && hidden !== before.laid[seat].hidden;
      if (isNew) animate(this.find(".sv-hidden", seat), TURN_OVER);
    }
    const [[was], [offered]] = [trayMoves(before.view), trayMoves(this.display.view)];
    if (offered && offered.seat !== was?.seat) animate(this.find(".sv-tray"), RISE, 220);
  }

  /** Something that is on the board, or at one seat. @param {string} selector @param {number} [seat] */
  find(selector, seat) {
    const within = seat === undefined ? "" : `[data-seat="${seat}"]`;
    return /** @type {Element} */ (this.element.querySelector(`${within} ${selector}`));
  }

  /** In the raid's scene, if the pig is in one. @param {number} seat @param {Part} part */
  placeInPig(seat, part) {
    const pig = this.find(`[data-actor="${seat}"] .sv-pig`) ?? this.find(".sv-pig", seat);
    return placeIn(/** @type {SVGSVGElement} */ (pig), part);
  }

  /** @param {Part} part */
  placeInPile(part) {
    return this.find(`[data-stack="${part}"]`).getBoundingClientRect();
  }

  /** Where a part lies, if this seat is choosing among parts. @param {number} seat @param {Part} part */
  placeInTray(seat, part) {
    if (trayMoves(this.display.view)[0]?.seat !== seat) return;
    return this.element.querySelector(`.sv-tray [data-part="${part}"]`)?.getBoundingClientRect();
  }

  #template() {
    const { display } = this;
    const card = (/** @type {number} */ seat) => seatCard(display, seat, this.#actions);
    return html`<div class="sv-status">
        <h2 class="sv-headline" tabindex="-1">${withNames(display.headline)}</h2>
        <p class="sv-byline">${withNames(triesWords(display) || display.byline)}</p>
      </div>
      <div class="sv-rivals" ?hidden=${!this.#rivals.length}>${this.#rivals.map(card)}</div>
      ${centre(display, this.top, this.#actions)}
      <div class="sv-hands" ?hidden=${!this.#hands.length}>${this.#hands.map(card)}</div>
      ${this.#ring.layers}`;
  }

  /** @param {number} seat @param {Colour} colour */
  #toss(seat, colour) {
    const inHand = this.display.view.mine.includes(seat);
    const source = this.find(inHand ? `.sv-hand [data-colour="${colour}"]` : ".sv-pig-box", seat);
    const chip = this.find(".sv-bet", seat);
    const [from, to] = [source.getBoundingClientRect(), chip.getBoundingClientRect()];
    const [x, y] = [from.x - to.x, from.y - to.y];
    const transform = [
      `translate(${x}px, ${y}px) rotate(-400deg) scale(1.2)`,
      `translate(${x / 3}px, ${y / 3 - to.height}px) rotate(-150deg) scale(1.7)`,
      "translate(0, 0) rotate(0) scale(1)",
    ];
    animate(chip, { transform }, { duration: 420, easing: "ease-in" });
  }
}
