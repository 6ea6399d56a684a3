import { html } from "lit-html";
import { withNames } from "../names.js";
import { element, frontmost } from "./render.js";

const KEPT_MS = 15000;
const log = element(
  html`<div class="visually-hidden announcer" role="log" aria-live="polite"></div>`,
);
document.body.append(log);

/** Tells a screen reader, after whatever it is already saying. @param {string} text */
export function announce(text) {
  const home = frontmost();
  const line = element(html`<p>${withNames(text)}</p>`);
  if (log.parentNode !== home) {
    log.replaceChildren();
    home.append(log);
  }
  // A region must be on the page before it changes.
  setTimeout(() => log.append(line), 50);
  setTimeout(() => line.remove(), KEPT_MS);
}
