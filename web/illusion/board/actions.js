import { html } from "lit-html";
import { t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { icon } from "../../shell/ui/icons.js";
import "./actions.css";

/**
 * The buttons of the player on turn. Each keeps its place, so a second tap never finds another.
 * @param {import("./scene.js").Scene} scene @param {import("./scene.js").Controls} controls
 */
export function actions({ view, chosen, canPlace, busy, layout }, { ask, choose, doubt }) {
  const trying = canPlace && chosen !== null;
  const hasHelper = view.mine.some((seat) => view.seats[seat].helper);
  const canAsk = trying && view.can_ask?.includes(view.game.on_turn ?? -1);
  const canDoubt = !busy && view.moves.some(({ type }) => type === "doubt");
  const size = { "--pile": `${layout?.pile ?? 0}px` };
  return html`<div class="ill-actions" ?hidden=${!view.mine.length} ${cssVars(size)}>
    <button class="ill-ask" ?hidden=${!hasHelper} ?disabled=${!canAsk} @click=${ask}>
      ${icon("bulb")}<span>${t("Ask the helper")}</span>
    </button>
    <button class="primary ill-place" ?disabled=${!trying} @click=${() => choose(chosen)}>
      ${t("Place it here")}
    </button>
    <button class="ill-doubt" ?disabled=${!canDoubt} @click=${doubt}>${t("Doubt!")}</button>
  </div>`;
}
