// What this device has been told to do, and has not been able to send.
import { html, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../texts.js";
import { announce } from "./announce.js";
import { element, frontmost } from "./render.js";
import "./waiting.css";

/** @import {Pending} from "../net/outbox.js" */

/** On a sound connection nothing waits this long. */
const UNREMARKED_MS = 1200;

/** Each with whether it is on show. @type {Map<Pending, boolean>} */
const waits = new Map();
const list = element(html`<aside class="waiting"></aside>`);

/** @param {Pending} pending */
function words({ name, hasLeft }) {
  const values = { what: name() };
  return hasLeft ? t("No answer yet: {what}", values) : t("Not sent yet: {what}", values);
}

/** @param {Pending} pending */
function row(pending) {
  return html`<p>
    <span>${words(pending)}</span>
    <button class="small" ?hidden=${pending.hasLeft} @click=${pending.takeBack}>${t("Take it back")}</button>
  </p>`;
}

export function drawWaiting() {
  const shown = [...waits.keys()].filter((pending) => waits.get(pending));
  render(
    repeat(shown, (pending) => pending, row),
    list,
  );
  const home = frontmost();
  if (!shown.length) list.remove();
  else if (list.parentNode !== home) home.append(list);
}

/** @param {Pending} pending @returns {() => void} ends the wait */
export function showWaiting(pending) {
  waits.set(pending, false);
  const timer = setTimeout(() => {
    waits.set(pending, true);
    drawWaiting();
    announce(words(pending));
  }, UNREMARKED_MS);
  return () => {
    clearTimeout(timer);
    waits.delete(pending);
    drawWaiting();
  };
}

/** @returns {() => void} takes back all that has begun to wait since this call */
export function undoPoint() {
  const earlier = new Set(waits.keys());
  return () => {
    for (const pending of waits.keys()) if (!earlier.has(pending)) pending.takeBack();
  };
}
