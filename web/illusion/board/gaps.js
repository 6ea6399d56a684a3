import { html } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { icon } from "../../shell/ui/icons.js";
import { gapName } from "../pieces/card.js";
import { tick } from "../pieces/marks.js";
import { flag, trying } from "./teams.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -99, End: 99 };

/**
 * A button for each place that the card can go.
 * @param {import("./scene.js").Scene} scene @param {import("./scene.js").Controls} controls
 * @param {(at: number) => Record<string, string>} position
 */
export function gaps(scene, { choose }, position) {
  const { view, chosen, canPlace } = scene;
  const cards = view.game.row.length;
  const buttons = Array.from({ length: canPlace ? cards + 1 : 0 }, (_, at) => {
    const where = gapName(at, cards);
    const label = at === chosen ? t("Confirm: {where}", { where }) : where;
    const teammates = trying(scene, at);
    const state = { chosen: at === chosen, wanted: at !== chosen && teammates.length > 0 };
    return html`<button class="ill-gap ${classMap(state)}" aria-label=${label}
        ${cssVars(position(at))} @click=${() => choose(at)}>
        <span>${at === chosen ? tick() : icon("plus")}</span>
      </button>
      <span class="ill-tried-gap ${at ? "" : "first"}" ${cssVars(position(at))}>${flag(teammates)}</span>`;
  });
  return html`<div @keydown=${step}>${buttons}</div>`;
}

/** @param {KeyboardEvent} event */
function step(event) {
  if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
  const buttons = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  const to = buttons.indexOf(/** @type {never} */ (event.target)) + STEPS[event.key];
  // At either end, an arrow leads out of the row.
  if (event.key.startsWith("Arrow") && !buttons[to]) return;
  event.preventDefault();
  buttons[Math.max(0, Math.min(to, buttons.length - 1))].focus();
}
