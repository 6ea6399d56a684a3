import { html, svg } from "lit-html";
import { t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { choice } from "../../shell/ui/controls.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { art } from "../pieces/art.js";
import { COLOURS, chipPicture, colourName, symbol } from "../pieces/chip.js";
import { ARC_DEGREES, ARCS, alike, arcWords, pointAt, wheelPicture } from "../pieces/wheel.js";
import { presets } from "../presets.js";
import "./wheel-painter.css";

/** @import {Arc, Colour, Wheel} from "../view.js" */

const BUTTON_RADIUS_PERCENT = 36;
/** Where the arcs begin and end, as shares of the wheel's width from its middle. */
const [INNER, OUTER] = [0.18, 0.5];
/** A quick stroke reports few points, so the way between two is walked in these many steps. */
const STEPS = 12;

/** @param {DOMRect} box the wheel's @param {number} x @param {number} y */
function arcAt(box, x, y) {
  const [right, down] = [(x - box.x) / box.width - 0.5, (y - box.y) / box.height - 0.5];
  const radius = Math.hypot(right, down);
  if (radius < INNER || radius > OUTER) return [];
  const degrees = (Math.atan2(right, -down) * 180) / Math.PI;
  return [(Math.round(degrees / ARC_DEGREES) + ARCS) % ARCS];
}

/** @param {Arc} arc @param {number} at */
function numberedWords(arc, at) {
  return t("Arc {number}: {words}", { number: at + 1, words: arcWords(arc) });
}

/** A brush of a colour and a payout, and a wheel whose arcs take it at a tap, a drag or a key. */
export class WheelPainter {
  /** @type {Arc} */
  #brush = { colour: COLOURS[0], pays: 1 };
  /** @type {{x: number, y: number, before: Wheel, pointer: number} | null} */
  #stroke = null;
  #editor;

  /**
   * @param {object} editor
   * @param {() => Wheel} editor.wheel
   * @param {(painted: Wheel, before: Wheel) => void} editor.change `before` is as the stroke began
   * @param {() => void} editor.draw
   */
  constructor(editor) {
    this.#editor = editor;
  }

  brushes() {
    const { colour, pays } = this.#brush;
    const dip = (/** @type {Partial<Arc>} */ changed) => {
      this.#brush = { ...this.#brush, ...changed };
      this.#editor.draw();
    };
    /** @type {[string, unknown][]} */
    const colours = COLOURS.map((each) => [
      each,
      html`${chipPicture(each)}<span class="visually-hidden">${colourName(each)}</span>`,
    ]);
    /** @type {[string, string][]} */
    const payouts = Array.from({ length: presets().most_paid }, (_, at) => [
      String(at + 1),
      String(at + 1),
    ]);
    return html`<div class="sv-brushes">
      ${choice(t("Paint with"), colours, colour, (to) => dip({ colour: /** @type {Colour} */ (to) }))}
      ${choice(t("Parts paid"), payouts, String(pays), (to) => dip({ pays: Number(to) }))}
    </div>`;
  }

  canvas() {
    const wheel = this.#editor.wheel();
    const face = art.chips[this.#brush.colour];
    const brush = svg`<circle r="31" fill=${face.fill} class="sv-brush" />
      ${symbol(face, 18, 0, -13)}
      <text y="11" dy="0.35em" fill=${face.ink}>${this.#brush.pays}</text>`;
    const buttons = wheel.arcs.map((arc, at) => {
      const { x, y } = pointAt(at * ARC_DEGREES, BUTTON_RADIUS_PERCENT);
      return html`<button
        type="button"
        aria-label=${numberedWords(arc, at)}
        ${cssVars({ "--x": `${x}%`, "--y": `${y}%` })}
        @click=${() => this.#press(at)}
      ></button>`;
    });
    const end = () => {
      this.#stroke = null;
    };
    return html`<div
      class="sv-canvas"
      role="group"
      aria-label=${t("Press an arc to paint it: {words}", { words: arcWords(this.#brush) })}
      @pointerdown=${(/** @type {PointerEvent} */ event) => this.#begin(event)}
      @pointermove=${(/** @type {PointerEvent} */ event) => this.#drag(event)}
      @pointerup=${end}
      @pointercancel=${end}
    >${wheelPicture(wheel, null, brush)}${buttons}</div>`;
  }

  /** @param {number} at */
  #press(at) {
    this.#paint([at], this.#editor.wheel());
    announce(numberedWords(this.#brush, at));
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    if (event.button || !event.isPrimary) return;
    const { clientX: x, clientY: y, pointerId: pointer } = event;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(pointer);
    this.#stroke = { x, y, pointer, before: this.#editor.wheel() };
    this.#drag(event);
  }

  /** @param {PointerEvent} event */
  #drag({ clientX: x, clientY: y, pointerId, currentTarget }) {
    const from = this.#stroke;
    if (from?.pointer !== pointerId) return;
    const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const crossed = [...Array(STEPS).keys()].flatMap((step) =>
      arcAt(box, x + ((from.x - x) * step) / STEPS, y + ((from.y - y) * step) / STEPS),
    );
    this.#stroke = { ...from, x, y };
    this.#paint(crossed, from.before);
  }

  /** @param {number[]} places @param {Wheel} before */
  #paint(places, before) {
    const wheel = this.#editor.wheel();
    if (places.every((at) => alike(wheel.arcs[at], this.#brush))) return;
    const arcs = wheel.arcs.map((arc, at) => (places.includes(at) ? { ...this.#brush } : arc));
    this.#editor.change({ ...wheel, arcs }, before);
  }
}
