import { html, svg } from "lit-html";
import { onPreference } from "../../shell/preferences.js";
import { element } from "../../shell/ui/render.js";
import { uses } from "./aids.js";
import { COLOURS } from "./colours.js";

/** The marks on a tile of 50 by 50, as in games/illusion/cards/svg.py. */
const MARKS = {
  red: "M0 0H9L0 9ZM41 0H50V9L9 50H0V41ZM50 41V50H41Z",
  yellow: "M14 25a11 11 0 0 0 22 0 11 11 0 0 0-22 0",
  green: "M20 0H30V20H50V30H30V50H20V30H0V20H20Z",
  blue: "M0 0H25V50H50V25H0Z",
};

/**
 * A colour's pattern, to lay over a shape of that colour. It shows only on a device that uses
 * patterns. A tile is 14 units wide.
 * @param {import("../view.js").Colour} colour @param {string} outline An SVG path.
 */
export function pattern(colour, outline) {
  return svg`<path class="ill-pattern" d=${outline} fill="url(#ill-pattern-${colour})" />`;
}

function showOrHidePatterns() {
  document.documentElement.classList.toggle("ill-patterned", uses("patterns"));
}

const tiles = COLOURS.map(
  (colour) => svg`<pattern id="ill-pattern-${colour}" viewBox="0 0 50 50" x="1" y="1" width="14"
    height="14" patternUnits="userSpaceOnUse">
    <path d=${MARKS[colour]} fill="var(--ill-${colour}-mark)" />
  </pattern>`,
);
document.body.append(element(html`<svg class="ill-tiles" aria-hidden="true">${tiles}</svg>`));
onPreference("aids", showOrHidePatterns);
showOrHidePatterns();
