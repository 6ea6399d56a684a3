import { t } from "../texts.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import "./stepper.css";

/**
 * Back and forward buttons and a slider, for steps 0 to `count - 1`. It starts at 0 without
 * calling `onStep`; `go(step)` moves it from outside, and always calls `onStep`.
 * @param {number} count
 * @param {(step: number) => void} onStep
 * @param {(step: number) => string} [label] A step's name, shown above the slider.
 */
export function stepper(count, onStep, label = (step) => plainLabel(step, count)) {
  const caption = h("span", { class: "stepper-caption", "aria-hidden": true });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: count - 1,
    value: 0,
    "aria-label": t("Step through the game"),
    oninput: () => go(slider.valueAsNumber),
  });
  const back = button(t("Step back"), -1);
  const forward = button(t("Step forward"), 1);

  /** @param {string} name @param {number} by */
  function button(name, by) {
    const onclick = () => {
      const step = slider.valueAsNumber + by;
      if (step >= 0 && step < count) go(step);
    };
    return h("button", { type: "button", "aria-label": name, title: name, onclick }, icon("back"));
  }

  /** A button at the end is not `disabled`, which would drop the focus. @param {number} step */
  function show(step) {
    slider.valueAsNumber = step;
    slider.setAttribute("aria-valuetext", label(step));
    slider.style.setProperty("--along", String(step / Math.max(1, count - 1)));
    caption.textContent = label(step);
    back.setAttribute("aria-disabled", String(step === 0));
    forward.setAttribute("aria-disabled", String(step === count - 1));
  }

  /** @param {number} step */
  function go(step) {
    show(step);
    onStep(step);
  }

  show(0);
  const track = h("div", null, caption, slider);
  return Object.assign(h("div", { class: "stepper" }, back, track, forward), { go });
}

/** @param {number} step @param {number} count */
function plainLabel(step, count) {
  return t("Step {step} of {count}", { step: step + 1, count });
}
