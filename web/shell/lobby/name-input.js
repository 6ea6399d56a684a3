import { html } from "lit-html";

/** The server has the real limit; this one only keeps a pasted book out of the socket. */
export const LONGEST_NAME = 200;

/** @param {string} label @param {string} value */
export function nameInput(label, value) {
  return html`<label>
    <span>${label}</span>
    <input name="name" value=${value} required maxlength=${LONGEST_NAME} autocomplete="off" autocapitalize="words">
  </label>`;
}
