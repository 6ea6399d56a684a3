import { html } from "lit-html";
import { language, t } from "../../shell/texts.js";
import { presets } from "../presets.js";

/** A wheel's chance of no clear arc, which the field changes in place. @param {import("../view.js").Wheel} wheel */
export function unclearField(wheel) {
  const setUnclear = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const unclear = fractionOf(target.value);
    const fits = unclear <= presets().most_unclear;
    target.setCustomValidity(
      fits ? "" : t("The chance of landing between two arcs must be from 0 to 90 in a hundred."),
    );
    // On the way to 95 it was 9, which nobody meant.
    wheel.unclear = fits ? unclear : Number(target.dataset.before ?? wheel.unclear);
  };
  const noteBefore = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    target.dataset.before = String(wheel.unclear);
  };
  // A number field would take only the decimal mark of the browser's own language.
  return html`<label class="sv-unclear">${t("Chance of no clear arc, in per cent")}<input
      type="text"
      inputmode="decimal"
      autocomplete="off"
      value=${(wheel.unclear * 100).toLocaleString(language(), { maximumFractionDigits: 1 })}
      @focus=${noteBefore}
      @input=${setUnclear}
    ></label>`;
}

/** "14,3" and "14.3 %" are 0.143. What is no percentage is NaN. @param {string} typed */
function fractionOf(typed) {
  const [, digits] = /^\s*(\d+[.,]?\d*|[.,]\d+)\s*%?\s*$/.exec(typed) ?? [];
  return Math.round(Number(digits?.replace(",", ".")) * 1000) / 100_000;
}
