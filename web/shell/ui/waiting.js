// What this device has been told to do, and has not been able to send.
import { html, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../texts.js";
import { announce } from "./announce.js";
import { element } from "./render.js";
import "./waiting.css";

/**
 * @typedef {object} Errand
 * @property {() => string} name
 * @property {boolean} hasLeft It may have arrived, so it can no longer be taken back.
 * @property {() => void} takeBack
 */

/** On a sound line nothing waits this long. */
const UNREMARKED_MS = 1200;

/** Each with whether it is on show. @type {Map<Errand, boolean>} */
const errands = new Map();
const list = element(html`<aside class="waiting"></aside>`);

/** @param {Errand} errand */
function words({ name, hasLeft }) {
  const values = { what: name() };
  return hasLeft ? t("No answer yet: {what}", values) : t("Not sent yet: {what}", values);
}

/** @param {Errand} errand */
function row(errand) {
  return html`<p>
    <span>${words(errand)}</span>
    <button class="small" ?hidden=${errand.hasLeft} @click=${errand.takeBack}>${t("Take it back")}</button>
  </p>`;
}

export function drawWaiting() {
  const shown = [...errands.keys()].filter((errand) => errands.get(errand));
  render(
    repeat(shown, (errand) => errand, row),
    list,
  );
  // All that is outside an open dialog is inert.
  const home = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (!shown.length) list.remove();
  else if (list.parentNode !== home) home.append(list);
}

/** @param {Errand} errand @returns {() => void} ends the wait */
export function showWaiting(errand) {
  errands.set(errand, false);
  const timer = setTimeout(() => {
    errands.set(errand, true);
    drawWaiting();
    announce(words(errand));
  }, UNREMARKED_MS);
  return () => {
    clearTimeout(timer);
    errands.delete(errand);
    drawWaiting();
  };
}

/** @returns {() => void} takes back all that has begun to wait since this call */
export function undoPoint() {
  const earlier = new Set(errands.keys());
  return () => {
    for (const errand of errands.keys()) if (!earlier.has(errand)) errand.takeBack();
  };
}
