import { html } from "lit-html";
import { withNames } from "../names.js";
import { element, frontmost } from "./render.js";

const LEAST_MS = 3000;
const MS_PER_LETTER = 60;

/** A short message, which leaves by itself. @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = element(html`<p class="toast" role="alert">${withNames(text)}</p>`);
  frontmost().append(note);
  setTimeout(() => note.remove(), LEAST_MS + MS_PER_LETTER * text.length);
}
