import { html } from "lit-html";
import { pointingHand } from "./pointing-hand.js";
import "./practice-picture.css";

/** A hand that points at a game's pieces. @param {string} look the game's class @param {unknown} pieces */
export function pointedAt(look, pieces) {
  return html`<span class="practice-picture ${look}" aria-hidden="true">${pieces}${pointingHand()}</span>`;
}
