import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { seatBadge } from "../../shell/ui/seat-tag.js";
import { cardName } from "../pieces/card.js";
import { gaps } from "./gaps.js";
import { rail } from "./rail.js";
import { slot } from "./slot.js";
import "./row.css";

/** @typedef {import("./layout.js").Layout} Layout */

/**
 * The cards that lie, the rail beside them, and the gaps on the rail.
 * @param {import("./scene.js").Scene} scene @param {import("./scene.js").Controls} controls
 * @param {Layout} layout
 */
export function row(scene, controls, layout) {
  const { view, chosen, tried } = scene;
  const { row: laid, top, arrow } = view.game;
  const cards = laid.map(({ card }, at) => ({ card, name: cardName(at, laid.length) }));
  if (top !== null && tried !== null) {
    cards.splice(tried, 0, {
      card: top,
      name: scene.canPlace ? t("Place it here") : t("Next card"),
    });
  }

  // The spare slot opens right under the finger.
  const hasSpare = cards.length < layout.slots;
  const shift = hasSpare ? layout.shift : 0;
  const endsAtPile = hasSpare && layout.shares && !layout.sideways;
  /** @param {number} index Of a slot. @param {number} into In pitches. */
  const position = (index, into, aside = 0) => {
    const { along, across } = layout.at(index);
    return {
      "--along": `${along + (shift + into) * layout.pitch}px`,
      "--across": `${across + aside}px`,
    };
  };
  /** @param {number} at */
  const slotOf = (at) => (tried !== null && at >= tried ? at + 1 : at);
  /** @param {number} at */
  const ofGap = (at) => (at === chosen ? position(at, 0.5) : position(slotOf(at), 0));
  /** @param {number} index */
  const ofCard = (index) => position(index, layout.seam / layout.pitch / 2, layout.rail);

  const slots = repeat(
    cards,
    ({ card }) => card,
    ({ card, name }, index) => slot(scene, controls, card, name, ofCard(index)),
  );
  const newest = laid.findIndex(({ order }) => order === laid.length - 1);
  const placer = laid[newest]?.by ?? null;
  const size = { "--length": `${layout.length}px`, "--breadth": `${layout.breadth}px` };
  return html`<div class="ill-sheet" ${cssVars(size)}>
    ${arrow ? rail(layout, arrow, layout.length - (endsAtPile ? layout.pitch : 0)) : nothing}
    <span class="ill-placer" ${cssVars(position(slotOf(Math.max(newest, 0)), 0.5))}>
      ${placer === null ? nothing : seatBadge(view.seats[placer].badge)}
    </span>
    ${tried === chosen || tried === null ? nothing : trier(view, position(tried, 0.5))}
    ${gaps(scene, controls, ofGap)}${slots}
  </div>`;
}

/**
 * Marks the card that someone else is trying. The status says it in words.
 * @param {import("../view.js").IllusionView} view @param {Record<string, string>} position
 */
function trier({ seats, game }, position) {
  return html`<span class="ill-trier" aria-hidden="true" ${cssVars(position)}>
    ${seatBadge(seats[game.on_turn ?? 0].badge)}?
  </span>`;
}

/**
 * The gap under a point on the screen, or null beside the row.
 * @param {Element} scroller @param {Layout} layout @param {number} x @param {number} y
 */
export function gapAt(scroller, layout, x, y) {
  const sheet = scroller.children[0].getBoundingClientRect();
  const shown = scroller.getBoundingClientRect();
  const beside = y < shown.top - layout.rail || y > shown.bottom + layout.rail;
  if (beside || x > Math.min(sheet.right, shown.right)) return null;
  const [right, down] = [x - sheet.x, y - sheet.y];
  return layout.sideways ? layout.slotAt(down, right) : layout.slotAt(right, down);
}
