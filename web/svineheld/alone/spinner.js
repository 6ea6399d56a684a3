import { html } from "lit-html";
import { t } from "../../shell/texts.js";
import { sound } from "../board/sounds.js";
import { Top } from "../pieces/top.js";
import { wheelPicture } from "../pieces/wheel.js";
import "./alone.css";

/** @import {Arc, Wheel} from "../view.js" */
/** @typedef {Arc & {arc: number | null}} Landed */

/** A wheel with its top, away from any table. */
export class Spinner {
  /** @type {Landed | null} */
  landed = null;
  #top = new Top();
  #spins = 0;

  constructor() {
    this.stand();
  }

  stand() {
    this.landed = null;
    this.#top.stand();
  }

  whirl() {
    this.landed = null;
    this.#top.whirl();
    sound("whirl");
  }

  /** @param {Landed} landed */
  async fall(landed) {
    sound("wobble");
    await this.#top.fall({ arc: landed.arc, number: ++this.#spins });
    this.landed = landed;
  }

  /** @param {Wheel} wheel @param {(() => void) | null} spin while it can be spun @param {unknown} [pointer] */
  template(wheel, spin, pointer) {
    const { landed } = this;
    return html`<div class="sv-spinner">
      <div>
        ${wheelPicture(wheel, landed && (landed.arc === null ? [] : [landed.arc]))}
        ${this.#top.element}
        <button class="sv-spin" aria-disabled=${!spin} @click=${spin} @pointerdown=${spin && this.#top.onFlick(spin)}>
          <span>${t("Spin!")}</span>${spin && pointer}
        </button>
      </div>
    </div>`;
  }
}
