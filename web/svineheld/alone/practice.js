// A round for a child who cannot read: a hand points at each thing to do. The top is on her side,
// except in the second spin, which shows what a wrong colour gets.
import { html, render } from "lit-html";
import { go } from "../../shell/navigation.js";
import { t, tn } from "../../shell/texts.js";
import { cheer } from "../../shell/ui/confetti.js";
import { button } from "../../shell/ui/controls.js";
import { openDialog } from "../../shell/ui/dialog.js";
import { animate, fly, wait } from "../../shell/ui/motion.js";
import { pointingHand } from "../../shell/ui/pointing-hand.js";
import { element } from "../../shell/ui/render.js";
import { sound } from "../board/sounds.js";
import { COLOURS, chipPicture, colourName } from "../pieces/chip.js";
import { PARTS, partName, partPicture, pigPicture, placeIn } from "../pieces/pig.js";
import { presets } from "../presets.js";
import { Spinner } from "./spinner.js";

/** @import {Colour, Part} from "../view.js" */
/**
 * @typedef {object} Scene
 * @property {"spin" | "throw" | "take" | "watch" | "done"} step
 * @property {string} words The same as the hand shows, for those who read or listen.
 * @property {Part[]} pig
 * @property {Colour | null} thrown
 * @property {number} owed
 */

const FIRST_PARTS = 3;
const MISSED_SPIN = 2;
const WHIRL_MS = 1200;
const LOOK_MS = 2200;

/** The arc of this colour that pays most, or the ground between two. @param {Colour} colour */
function landingOn(colour) {
  const { wheels, no_clear_arc: between } = presets();
  const arcs = wheels.odds.arcs.map((arc, at) => ({ ...arc, arc: at }));
  const [best] = arcs.filter((arc) => arc.colour === colour).sort((a, b) => b.pays - a.pays);
  return best ?? { ...between, arc: null };
}

class Practice {
  element = element(html`<div class="sv-alone sv-practice" tabindex="-1"></div>`);
  #spinner = new Spinner();
  /** @type {Scene} */
  #scene = { step: "watch", words: "", pig: [], thrown: null, owed: 0 };
  /** @type {(tapped: string) => void} */
  #answer = () => {};
  #leave;

  /** @param {() => void} leave */
  constructor(leave) {
    this.#leave = leave;
    this.#teach();
  }

  async #teach() {
    this.#show({ pig: PARTS.slice(0, FIRST_PARTS) });
    for (let spin = 1; this.#lacking.length; spin++) {
      this.#spinner.stand();
      await this.#ask({
        step: "spin",
        thrown: null,
        words: t("Tap or flick the top to set it going."),
      });
      this.#spinner.whirl();
      const thrown = /** @type {Colour} */ (
        await this.#ask({
          step: "throw",
          words: t("Throw the colour where you think the top will fall."),
        })
      );
      this.#show({ step: "watch", thrown, words: t("The top is spinning…") });
      sound("chip");
      await wait(WHIRL_MS);
      if (!this.element.isConnected) return;
      const other = thrown === "red" ? "yellow" : "red";
      const landed = landingOn(spin === MISSED_SPIN ? other : thrown);
      await this.#spinner.fall(landed);
      await (landed.colour === thrown ? this.#win(landed.pays) : this.#miss());
    }
    this.#show({ step: "done", thrown: null, words: t("A whole pig!") });
    sound("whole");
    cheer(this.element);
  }

  async #miss() {
    this.#show({ words: t("Another colour. No parts this time.") });
    sound("miss");
    animate(this.#find(".sv-compared"), {
      transform: [-8, 8, -5, 0].map((x) => `translateX(${x}px)`),
    });
    await wait(LOOK_MS);
  }

  /** @param {number} pays */
  async #win(pays) {
    sound("win");
    for (let owed = Math.min(pays, this.#lacking.length); owed > 0; owed--) {
      const words = tn("Choose {n} part", "Choose {n} parts", owed);
      const part = /** @type {Part} */ (await this.#ask({ step: "take", owed, words }));
      const from = this.#find(`.sv-to-tap [data-part="${part}"]`).getBoundingClientRect();
      const to = placeIn(/** @type {SVGSVGElement} */ (this.#find(".sv-pig")), part);
      await fly(element(partPicture(part)), from, to, { arc: 40, duration: 450 });
      this.#show({ pig: [...this.#scene.pig, part] });
      sound("part");
    }
    this.#show({ owed: 0 });
  }

  get #lacking() {
    return PARTS.filter((part) => !this.#scene.pig.includes(part));
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {Element} */ (this.element.querySelector(selector));
  }

  /** Resolves with what is tapped. @param {Partial<Scene>} changes @returns {Promise<string>} */
  #ask(changes) {
    this.#show(changes);
    return new Promise((resolve) => {
      this.#answer = resolve;
    });
  }

  /** @param {Partial<Scene>} changes */
  #show(changes) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#scene = { ...this.#scene, ...changes };
    render(this.#template(), this.element);
    const pointedAt = this.element.querySelector(".pointing-hand")?.closest("button");
    if (hadFocus) (pointedAt ?? this.element).focus({ preventScroll: true });
  }

  #template() {
    const { step, words, pig } = this.#scene;
    const spin = step === "spin" ? () => this.#answer("") : null;
    return html`<p class="sv-told" role="status">${words}</p>
      <div class="sv-learner">${pigPicture(pig, step === "done")}${this.#compared()}</div>
      ${this.#spinner.template(presets().wheels.odds, spin, pointingHand())}
      <div class="sv-to-tap">${this.#toTap()}</div>`;
  }

  /** Her chip beside the top's colour, and a dot for each part that she may still take. */
  #compared() {
    const [{ thrown, owed }, { landed }] = [this.#scene, this.#spinner];
    const isSame = landed?.colour === thrown;
    return html`<div class="sv-compared" aria-hidden="true" data-same=${isSame} ?hidden=${!thrown}>
      <div>${thrown && chipPicture(thrown)}${landed && html`<b>${isSame ? "=" : "≠"}</b>${chipPicture(landed.colour)}`}</div>
      <div>${Array.from({ length: owed }, () => html`<i></i>`)}</div>
    </div>`;
  }

  #toTap() {
    /** @param {string} value @param {string} name @param {unknown} picture @param {boolean} isPointedAt */
    const piece = (value, name, picture, isPointedAt) =>
      html`<button class="quiet" aria-label=${name} data-meaning=${value} @click=${() => this.#answer(value)}>
        ${picture}${isPointedAt ? pointingHand() : null}
      </button>`;
    switch (this.#scene.step) {
      case "throw":
        return COLOURS.map((chip) =>
          piece(chip, colourName(chip), chipPicture(chip), chip === "yellow"),
        );
      case "take":
        return this.#lacking.map((part, n) =>
          piece(part, partName(part), partPicture(part), n === 0),
        );
      case "done":
        return html`${button(t("Practise again"), () => void this.#teach(), { icon: "again" })}
          <button class="primary" @click=${this.#leave}>${t("Done")}${pointingHand()}</button>`;
      default:
        return null;
    }
  }
}

/** As a page of its own. */
export function practicePage() {
  return new Practice(() => go("./")).element;
}

/** Over whatever is open, so that a table is not left. */
export function openPractice() {
  const dialog = openDialog(t("Practice round"), new Practice(() => dialog.close()).element);
}
