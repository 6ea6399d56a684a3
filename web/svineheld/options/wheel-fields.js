import { html, svg } from "lit-html";
import { t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { art } from "../pieces/art.js";
import { COLOURS, colourName } from "../pieces/chip.js";
import { ARC_DEGREES, pointAt, wheelPicture } from "../pieces/wheel.js";
import { presets } from "../presets.js";

/** @import {Arc, Wheel} from "../view.js" */

/** The wheel, with each arc's number outside its rim. @param {Wheel} wheel */
export function numberedWheel(wheel) {
  const numbers = wheel.arcs.map((_, at) => {
    const { x, y } = pointAt(at * ARC_DEGREES, 111);
    return svg`<text class="sv-number" x=${x} y=${y} dy="0.35em">${at + 1}</text>`;
  });
  return wheelPicture(wheel, null, numbers);
}

/** The fields of a wheel, which they change in place. @param {Wheel} wheel */
export function wheelFields(wheel) {
  const setUnclear = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.validity.valid) wheel.unclear = Math.round(target.valueAsNumber * 1000) / 100_000;
  };
  return html`<ol class="sv-arcs">${wheel.arcs.map(arcFields)}</ol>
    <label class="sv-unclear">${t("Chance of no clear arc, in per cent")}<input
      type="number"
      value=${Math.round(wheel.unclear * 1000) / 10}
      min="0"
      max=${Math.round(presets().most_unclear * 100)}
      step="any"
      required
      @change=${setUnclear}
    ></label>`;
}

/** @param {Arc} arc @param {number} at */
function arcFields(arc, at) {
  const number = at + 1;
  const payouts = Array.from({ length: presets().most_paid }, (_, less) => less + 1);
  return html`<li ${cssVars({ "--chip": art.chips[arc.colour].fill })}>
    <b aria-hidden="true">${number}</b>
    ${menu(t("Arc {number}: colour", { number }), arc, "colour", COLOURS, colourName)}
    ${menu(t("Arc {number}: parts paid", { number }), arc, "pays", payouts, String)}
  </li>`;
}

/**
 * @template {keyof Arc} Field
 * @param {string} label @param {Arc} arc @param {Field} field
 * @param {Arc[Field][]} values @param {(value: Arc[Field]) => string} name
 */
function menu(label, arc, field, values, name) {
  const set = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    arc[field] = values[target.selectedIndex];
  };
  const options = values.map(
    (value) => html`<option ?selected=${value === arc[field]}>${name(value)}</option>`,
  );
  return html`<select aria-label=${label} @change=${set}>${options}</select>`;
}
