import { html } from "lit-html";
import { withNames } from "../names.js";
import { element } from "./render.js";

const LEAST_MS = 3000;
const MS_PER_LETTER = 60;

/** A short message, which leaves by itself. @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = element(html`<p class="toast" role="alert">${withNames(text)}</p>`);
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(note);
  setTimeout(() => note.remove(), LEAST_MS + MS_PER_LETTER * text.length);
}
