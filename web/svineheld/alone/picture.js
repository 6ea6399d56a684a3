import { html } from "lit-html";
import { pointingHand } from "../../shell/ui/pointing-hand.js";
import { chipPicture } from "../pieces/chip.js";
import { PARTS, pigPicture } from "../pieces/pig.js";
import "./picture.css";

/** What leads to the practice round: a pig, a chip and the hand. */
export function practicePicture() {
  return html`<span class="sv-practice-picture" aria-hidden="true">
    ${pigPicture(PARTS.slice(0, -2))}${chipPicture("yellow")}${pointingHand()}
  </span>`;
}
