import { html, nothing } from "lit-html";
import { colourName, ink } from "./colours.js";
import { pattern } from "./patterns.js";
import "./card.css";

/** @typedef {import("../view.js").Colour} Colour */

const OUTLINE = "M8 24H56V7L94 36 56 65V48H8Z";
/** The same, inside its white edge. */
const INSIDE = "M11 27H59V13L89 36 59 59V45H11Z";

/**
 * An arrow that points right and fills the width that it is given. Screen readers skip it, so
 * name its colour in words nearby. Without a colour, it is the place for an arrow yet to be won.
 * @param {Colour} [colour]
 */
export function arrow(colour) {
  return html`<svg class="ill-arrow" viewBox="0 0 100 72" aria-hidden="true">
    <path d=${OUTLINE} stroke-width="6" stroke-linejoin="round"
      fill=${colour ? ink(colour) : "none"} stroke=${colour ? ink("white") : "currentColor"}
      opacity=${colour ? nothing : 0.4} />
    ${colour ? pattern(colour, INSIDE) : nothing}
  </svg>`;
}

/** The round's arrow with its colour in words. @param {Colour} colour */
export function plaque(colour) {
  return html`<p class="ill-plaque">${arrow(colour)}<b>${colourName(colour)}</b></p>`;
}
