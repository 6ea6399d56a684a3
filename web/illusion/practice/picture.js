import { html } from "lit-html";
import { pointedAt } from "../../shell/ui/practice-picture.js";
import { face } from "../helper/face.js";
import { ink } from "../pieces/colours.js";
import "./picture.css";

/** What leads to the practice round: the helper, three cards in order, and the hand. */
export function practicePicture() {
  const cards = [7, 14, 22].map(
    (radius) => html`<svg viewBox="0 0 50 70">
      <rect width="50" height="70" rx="4" fill=${ink("white")} />
      <circle cx="25" cy="35" r=${radius} fill=${ink("red")} />
    </svg>`,
  );
  return pointedAt("ill-practice-picture", [face("asking"), cards]);
}
