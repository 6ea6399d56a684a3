import { html, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../texts.js";
import { cssVars } from "../ui/css-vars.js";
import { icon } from "../ui/icons.js";
import { element } from "../ui/render.js";
import "./stepper.css";

/**
 * Back and forward buttons and a slider, for steps 0 to `count - 1`. It starts at 0 without
 * calling `onStep`; `go(step)` moves it from outside, and always calls `onStep`. Put it last in a
 * `.stepped` box to have it in sight whenever the box is, and the box brought into sight by a step.
 * @param {number} count
 * @param {(step: number) => void} onStep
 * @param {(step: number) => string} label A step's name, shown above the slider.
 */
export function stepper(count, onStep, label) {
  const root = element(html`<div class="stepper"></div>`);

  /** A button at the end is not `disabled`, which would drop the focus. @param {string} name @param {number} to */
  function button(name, to) {
    const exists = to >= 0 && to < count;
    return html`<button
      type="button"
      aria-label=${name}
      title=${name}
      aria-disabled=${!exists}
      @click=${() => exists && go(to)}
    >${icon("back")}</button>`;
  }

  /** @param {number} step */
  function template(step) {
    const slide = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      go(target.valueAsNumber);
    return html`${button(t("Step back"), step - 1)}
      <div>
        <span class="stepper-caption" aria-hidden="true">${label(step)}</span>
        <input
          type="range"
          min="0"
          max=${count - 1}
          .value=${live(String(step))}
          aria-label=${t("Step through the game")}
          aria-valuetext=${label(step)}
          ${cssVars({ "--along": step / Math.max(1, count - 1) })}
          @input=${slide}
        >
      </div>
      ${button(t("Step forward"), step + 1)}`;
  }

  /** @param {number} step */
  function go(step) {
    render(template(step), root);
    onStep(step);
    root.closest(".stepped")?.scrollIntoView({ block: "nearest" });
  }

  render(template(0), root);
  return Object.assign(root, { go });
}
