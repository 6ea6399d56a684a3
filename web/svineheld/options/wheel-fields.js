import { html, svg } from "lit-html";
import { language, t } from "../../shell/texts.js";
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
    const unclear = fractionOf(target.value);
    const fits = unclear <= presets().most_unclear;
    target.setCustomValidity(
      fits ? "" : t("The chance of landing between two arcs must be from 0 to 90 in a hundred."),
    );
    if (fits) wheel.unclear = unclear;
  };
  // A number field would take only the decimal mark of the browser's own language.
  return html`<ol class="sv-arcs">${wheel.arcs.map(arcFields)}</ol>
    <label class="sv-unclear">${t("Chance of no clear arc, in per cent")}<input
      type="text"
      inputmode="decimal"
      autocomplete="off"
      value=${(wheel.unclear * 100).toLocaleString(language(), { maximumFractionDigits: 1 })}
      @input=${setUnclear}
    ></label>`;
}

/** "14,3" and "14.3 %" are 0.143. What is no percentage is NaN. @param {string} typed */
function fractionOf(typed) {
  const [, digits] = /^\s*(\d+[.,]?\d*|[.,]\d+)\s*%?\s*$/.exec(typed) ?? [];
  return Math.round(Number(digits?.replace(",", ".")) * 1000) / 100_000;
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
  return html`<select aria-label=${label} @input=${set}>${options}</select>`;
}
