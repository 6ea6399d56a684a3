import { html } from "lit-html";
import { attempt, typedIn } from "../ui/controls.js";

/** The server has the real limit; this one only keeps a pasted book out of the socket. */
export const LONGEST_NAME = 200;

/** @param {string} label @param {string} value */
export function nameInput(label, value) {
  return html`<label>
    <span>${label}</span>
    <input name="name" value=${value} required maxlength=${LONGEST_NAME} autocomplete="off" autocapitalize="words">
  </label>`;
}

/**
 * @param {string} label @param {string} value @param {string} deed the button's words
 * @param {(name: string) => unknown} submit @param {string} [look] the button's class
 */
export function nameForm(label, value, deed, submit, look = "") {
  return html`<form class="field-row" @submit=${attempt((form) => submit(typedIn(form, "name").trim()))}>
    ${nameInput(label, value)}<button class=${look}>${deed}</button>
  </form>`;
}
