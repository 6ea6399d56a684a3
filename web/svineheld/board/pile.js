import { html } from "lit-html";
import { t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { PARTS, partPicture } from "../pieces/pig.js";
import { pointAt } from "../pieces/wheel.js";

/** The stacks lie along the wheel's left rim. */
const FIRST_DEGREES = 317;
const STEP_DEGREES = 13.4;
const RADIUS_PERCENT = 59;

/**
 * The parts that nobody has yet: a loose stack of each, as high as there are parts in it.
 * @param {Record<import("../view.js").Part, number>} counts
 */
export function pile(counts) {
  const stacks = PARTS.map((part, at) => {
    const { x, y } = pointAt(FIRST_DEGREES - at * STEP_DEGREES, RADIUS_PERCENT);
    const parts = Array.from({ length: counts[part] }, (_, height) =>
      partPicture(part, `${((height * 23 + at * 37) % 56) - 28}deg`),
    );
    const place = cssVars({ "--x": `${x}%`, "--y": `${y}%` });
    return html`<div class="sv-stack" data-stack=${part} ${place}>${parts}</div>`;
  });
  const count = Object.values(counts).reduce((sum, each) => sum + each);
  const label = t("Parts in the pile: {count}", { count });
  return html`<div class="sv-pile" role="img" aria-label=${label}>${stacks}</div>`;
}
