import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { errorText } from "../errors.js";
import { lazily } from "../lazily.js";
import { withNames } from "../names.js";
import { TakenBack } from "../net/api.js";
import { icon } from "./icons.js";
import { toast } from "./toast.js";
import "./taps.js";

/** Kept by control, since each render makes new listeners. @type {WeakSet<Element>} */
const busy = new WeakSet();

/**
 * A listener that ignores a second tap while it works, and tells what failed.
 * @param {(control: Element) => unknown} action gets the button or form that was used
 */
export function attempt(action) {
  return async (/** @type {Event} */ event) => {
    if (event.type === "submit") event.preventDefault();
    const control = /** @type {Element} */ (event.currentTarget);
    if (busy.has(control)) return;
    busy.add(control);
    control.classList.add("busy");
    try {
      await lazily(Promise.resolve(action(control)));
    } catch (error) {
      if (!(error instanceof TakenBack)) toast(errorText(error));
    }
    busy.delete(control);
    control.classList.remove("busy");
  };
}

/** What stands in a form's field. @param {Element} form @param {string} name */
export function typedIn(form, name) {
  return String(new FormData(/** @type {HTMLFormElement} */ (form)).get(name));
}

/**
 * @param {string} label @param {() => unknown} action
 * @param {{icon?: import("./icons.js").IconName, class?: string, "aria-label"?: string, "aria-disabled"?: boolean}} [look]
 */
export function button(label, action, look = {}) {
  return html`<button
    type="button"
    class=${look.class ?? nothing}
    aria-label=${look["aria-label"] ?? nothing}
    aria-disabled=${look["aria-disabled"] ?? nothing}
    @click=${attempt(() => action())}
  >${look.icon && icon(look.icon)}<span>${withNames(label)}</span></button>`;
}

/**
 * A switch stays as it was tapped while the answer is on its way.
 * @param {unknown} label @param {boolean} checked
 * @param {(checked: boolean) => unknown} change False undoes the tap.
 */
export function toggle(label, checked, change) {
  const flip = async (/** @type {{target: HTMLInputElement}} */ { target: box }) => {
    const wanted = box.checked;
    if ((await change(wanted)) === false) box.checked = !wanted;
  };
  return html`<label><input type="checkbox" class="switch" .checked=${checked} @change=${flip}>${label}</label>`;
}

/**
 * Radio buttons that look like tiles.
 * @param {string} legend @param {[value: string, label: unknown][]} choices @param {string} chosen
 * @param {(value: string) => unknown} change @param {unknown} [note] stands under the legend
 */
export function choice(legend, choices, chosen, change, note) {
  const tile = (/** @type {[string, unknown]} */ [value, label]) =>
    html`<label><input
      type="radio"
      name=${legend}
      value=${value}
      .checked=${live(value === chosen)}
      @change=${() => change(value)}
    >${label}</label>`;
  return html`<fieldset class="choice">
    <legend>${legend}</legend>
    ${note}
    <div>${repeat(choices, ([value]) => value, tile)}</div>
  </fieldset>`;
}

/**
 * What few people want, one tap further in.
 * @param {unknown} title @param {unknown} content @param {boolean} [isOpen] whether it starts open
 */
export function fold(title, content, isOpen = false) {
  return html`<details class="fold" ?open=${guard([], () => isOpen)}>
    <summary>${title}${icon("down")}</summary>
    <div class="stack">${content}</div>
  </details>`;
}
