import { html } from "lit-html";
import { preference, recall, remember } from "../preferences.js";
import { announce } from "./announce.js";
import { icon } from "./icons.js";
import { element } from "./render.js";

const LONGEST_MS = 30000;
let dismiss = () => {};

/**
 * Shows a hint, once on each device. It lies on the top bar beside the rules and the menu, so
 * it hides no piece and costs no tap: the player's next action dismisses it.
 * @param {string} key @param {string} text
 * @returns {() => void} takes the hint away early
 */
export function hint(key, text) {
  const shown = recall("hinted", /** @type {string[]} */ ([]));
  if (!preference("hints") || shown.includes(key) || document.hidden) return () => {};
  remember("hinted", [...shown, key]);
  dismiss();
  const note = element(html`<p class="hint" aria-hidden="true">${icon("bulb")}${text}</p>`);
  const gestures = new AbortController();
  const remove = () => {
    note.remove();
    gestures.abort();
  };
  for (const gesture of ["pointerdown", "keydown"]) {
    addEventListener(gesture, remove, { signal: gestures.signal });
  }
  setTimeout(remove, LONGEST_MS);
  document.body.append(note);
  announce(text);
  dismiss = remove;
  return remove;
}

export function dismissHint() {
  dismiss();
}
