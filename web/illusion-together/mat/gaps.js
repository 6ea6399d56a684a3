import { html } from "lit-html";
import { card } from "../../illusion/pieces/card.js";
import { tick } from "../../illusion/pieces/marks.js";
import { list, percent, t, tn } from "../../shell/texts.js";
import { icon } from "../../shell/ui/icons.js";
import { pile, sortIntoPiles } from "./pile.js";
import { isKnown } from "./verdict.js";
import "./gaps.css";

/** @import {Scene} from "./scene.js" */

/** @param {Scene["row"]} row @param {number} at */
export function gapName(row, at) {
  const [low, high] = [row[at - 1], row[at]].map((shown) => shown && percent(shown.share / 100));
  if (!low) return t("Less than {share}", { share: high });
  if (!high) return t("More than {share}", { share: low });
  return t("Between {low} and {high}", { low, high });
}

/** Above the row: a place to pick for each gap, or the piles of those who did. @param {Scene} scene */
export function gaps(scene) {
  if (scene.measured) return piles(scene, scene.measured);
  const each = Array.from({ length: scene.row.length + 1 }, (_, at) => gap(scene, at));
  return html`<div class="tg-gaps">${each}</div>`;
}

/** @param {Scene} scene @param {number} at */
function gap({ row, card: number, picture, chosen, tries = [], choose }, at) {
  const mates = list(tries.filter(({ answer }) => answer === at).map(({ name }) => name));
  const end = { 0: t("Less"), [row.length]: t("More") }[at];
  const open = html`${choose ? icon("plus") : "?"}${end ? html`<small>${end}</small>` : null}`;
  const face = chosen === at ? card(picture(number)) : open;
  const name = gapName(row, at);
  return html`<div class="tg-gap">
    ${mates ? html`<bdi class="tg-try" translate="no">${mates}</bdi>` : null}
    ${
      choose
        ? html`<button class="tg-spot" aria-label=${name} aria-pressed=${chosen === at}
            @click=${() => choose(at)}>${face}</button>`
        : html`<span class="tg-spot" aria-hidden="true">${face}</span>`
    }
  </div>`;
}

/** @param {Scene} scene @param {NonNullable<Scene["measured"]>} measured */
function piles(scene, { measuring, step }) {
  const { row, filled } = scene;
  const all = sortIntoPiles(measuring.answers, row.length + 1);
  // While the colour pours, the light moves along the row with it.
  const reached = filled === null ? -1 : row.filter(({ share }) => share <= filled).length;
  const each = all.map((seats, at) => {
    const isRight = isKnown(step) && measuring.right.includes(at);
    const state = isRight ? "right" : isKnown(step) ? "wrong" : at === reached ? "reached" : "";
    const picks = tn("{n} pick", "{n} picks", seats.length);
    const words = `${gapName(row, at)}: ${picks}. ${isRight ? t("Right!") : ""}`;
    return html`<div class="tg-gap ${state}" role="img" aria-label=${words}>
      ${pile(scene, seats, all, Math.max(0.7, all.length / 4))}
      <span class="tg-base">${isRight ? html`${tick()}+${row.length}` : null}</span>
    </div>`;
  });
  return html`<div class="tg-gaps">${each}</div>`;
}
