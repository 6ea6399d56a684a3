import { t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { animate, fly } from "../../shell/ui/motion.js";
import { element } from "../../shell/ui/render.js";
import { seatName, seatTag } from "../../shell/ui/seat-tag.js";
import { chipPicture, colourName } from "../pieces/chip.js";
import { PARTS, partPicture, pigPicture, placeIn } from "../pieces/pig.js";
import { Hand } from "./hand.js";
import { leaders } from "./seating.js";
import { sound } from "./sounds.js";

/** @import {Colour, GameView, Part, Play} from "../view.js" */

/**
 * @typedef {object} Laid The chips in front of a seat.
 * @property {Colour | null} bet
 * @property {Colour | "secret" | null} hidden
 * @property {import("../view.js").Arc} [won] the landing, once there is one
 */

const FLIGHT = { duration: 650, arc: 40, spin: -200 };
const SHAKE = [0, -7, 6, -5, 3, 0].map((degrees) => ({ transform: `rotate(${degrees}deg)` }));

/** A seat's place on the board: its name, its pig and its chips. */
export class Sty {
  #tag = h("div", { class: "sv-tag" });
  #score = h("div", { class: "sv-score" });
  #pen = h("div", { class: "sv-pen" });
  #bet = h("span", { class: "sv-bet" });
  #hidden = h("span", { class: "sv-hidden" });
  #pig = pigPicture([]);
  /** The parts that are the pig's, but still in the air. @type {Set<Part>} */
  #flying = new Set();
  /** @type {Hand | undefined} */
  #hand;

  /** @param {GameView} view @param {number} seat @param {Play} play */
  constructor(view, seat, play) {
    this.seat = seat;
    this.parts = view.game.pigs[seat];
    if (view.mine.includes(seat)) this.#hand = new Hand(view.game, seat, play);
    const chips = h("div", { class: "sv-laid" }, this.#hidden, this.#bet);
    this.element = h(
      "div",
      { class: "sv-sty", role: "group", "data-seat": seat },
      h("div", { class: "sv-card" }, this.#tag, this.#score, this.#pen, chips, this.#hand?.element),
    );
    this.#drawPig();
  }

  /** @param {GameView} view */
  show(view) {
    const { pigs, waiting } = view.game;
    const leads = leaders(pigs.map((pig) => pig.length)).includes(this.seat);
    const count = pigs[this.seat].length;
    const words = leads
      ? t("{count} of 8 parts, in the lead", { count })
      : t("{count} of 8 parts", { count });
    this.element.ariaLabel = seatName(view, this.seat);
    this.element.classList.toggle("sv-awaited", waiting.includes(this.seat));
    renew(this.#tag, element(seatTag(view, this.seat)));
    renew(
      this.#score,
      h(
        "span",
        { class: leads && "sv-leads", role: "img", "aria-label": words },

        `${count}/${PARTS.length}`,
      ),
    );
    this.#hand?.show(view);
  }

  /** @param {Laid} laid */
  lay({ bet, hidden, won }) {
    const face = hidden === "secret" ? null : hidden;
    const hiddenWords = face
      ? t("Face down: {colour}", { colour: colourName(face) })
      : t("A chip lies face down");
    // Its back stays in sight, so that it is never taken for a thrown chip.
    if (place(this.#hidden, hidden && hiddenWords, face ? [null, face] : [null])) {
      animate(this.#hidden, { transform: ["scaleX(0) translateY(-60%)", "none"] });
    }
    if (place(this.#bet, bet && t("Thrown: {colour}", { colour: colourName(bet) }), [bet]) && bet) {
      this.#toss(bet);
    }
    this.#hidden.dataset.luck = won ? String(face === won.colour) : "";
    this.#bet.dataset.luck = won ? String(bet === won.colour) : "";
    this.#bet.dataset.pays = won && bet === won.colour ? `+${won.pays}` : "";
  }

  /** @param {Part} part @param {Element | DOMRect} from */
  async gain(part, from, delay = 0) {
    this.parts = PARTS.filter((each) => each === part || this.parts.includes(each));
    this.#flying.add(part);
    await fly(partPicture(part), from, placeIn(this.#pig, part), { ...FLIGHT, delay });
    this.#flying.delete(part);
    this.#drawPig();
    sound("part");
    animate(this.#pen, { transform: ["scale(1.07)", "none"] });
  }

  /** Gives a part up, and says where it was. @param {Part} part */
  lose(part) {
    const was = placeIn(this.#pig, part);
    this.parts = this.parts.filter((each) => each !== part);
    this.#drawPig();
    animate(this.#pen, SHAKE, 600);
    return was;
  }

  dance() {
    this.#pig.classList.add("sv-dancing");
  }

  #drawPig() {
    this.#pig = pigPicture(this.parts.filter((part) => !this.#flying.has(part)));
    this.#pen.replaceChildren(this.#pig);
  }

  /** @param {Colour} colour */
  #toss(colour) {
    const from = (this.#hand?.placeOf(colour) ?? this.#pen).getBoundingClientRect();
    const to = this.#bet.getBoundingClientRect();
    const [x, y] = [from.x - to.x, from.y - to.y];
    const transform = [
      `translate(${x}px, ${y}px) rotate(-400deg) scale(1.2)`,
      `translate(${x / 3}px, ${y / 3 - to.height}px) rotate(-150deg) scale(1.7)`,
      "translate(0, 0) rotate(0) scale(1)",
    ];
    animate(this.#bet, { transform }, { duration: 420, easing: "ease-in" });
  }
}

/**
 * Puts a chip on a spot, or none if there are no words for it. True if a new chip came.
 * @param {HTMLElement} spot @param {string | null} words @param {(Colour | null)[]} faces
 */
function place(spot, words, faces) {
  if (spot.ariaLabel === words) return false;
  Object.assign(spot, { role: words && "img", ariaLabel: words });
  spot.replaceChildren(...(words ? faces.map(chipPicture) : []));
  return !!words;
}

/**
 * Leaves what has not changed, which saves a layout and keeps a screen reader's place.
 * @param {Element} parent @param {Element} child
 */
function renew(parent, child) {
  if (!child.isEqualNode(parent.firstChild)) parent.replaceChildren(child);
}
