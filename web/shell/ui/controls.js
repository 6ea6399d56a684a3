import { errorText } from "../errors.js";
import { lazily } from "../lazily.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./toast.js";

/** @typedef {import("./dom.js").Child} Child @typedef {() => unknown} Action */

/** A listener that ignores a second tap while it works, and tells what failed. @param {Action} action */
export function attempt(action) {
  let busy = false;
  return async (/** @type {Event} */ event) => {
    if (event.type === "submit") event.preventDefault();
    if (busy) return;
    const control = /** @type {Element} */ (event.currentTarget);
    busy = true;
    control.classList.add("busy");
    try {
      await lazily(Promise.resolve(action()));
    } catch (error) {
      toast(errorText(error));
    }
    busy = false;
    control.classList.remove("busy");
  };
}

/**
 * @param {string} label @param {Action} action
 * @param {{sign?: import("./icons.js").IconName, [attribute: string]: unknown}} [look]
 */
export function button(label, action, { sign, ...attributes } = {}) {
  const basics = { type: "button", "data-focus": label, onclick: attempt(action) };
  return h("button", { ...basics, ...attributes }, sign && icon(sign), h("span", null, label));
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change False undoes the tap. */
export function toggle(label, checked, change) {
  const box = h("input", { type: "checkbox", class: "switch", checked, "data-focus": label });
  box.onchange = async () => {
    const wanted = box.checked;
    if ((await change(wanted)) === false) box.checked = !wanted;
  };
  return h("label", null, box, label);
}

/**
 * Radio buttons that look like tiles.
 * @param {string} legend @param {[value: string, label: Child][]} choices @param {string} chosen
 * @param {(value: string) => unknown} change
 */
export function choice(legend, choices, chosen, change) {
  const tiles = choices.map(([value, label]) => {
    const state = { checked: value === chosen, onchange: () => change(value) };
    const radio = { type: "radio", name: legend, value, "data-focus": legend + value };
    return h("label", null, h("input", { ...radio, ...state }), label);
  });
  return h("fieldset", { class: "choice" }, h("legend", null, legend), h("div", null, tiles));
}
