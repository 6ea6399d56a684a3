import { html } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { card } from "../pieces/card.js";
import { enlarge } from "../pieces/enlarge.js";
import { picture } from "../pieces/pictures.js";

/**
 * A card on the mat. A tap enlarges it, or places it if it is being tried.
 * @param {import("./scene.js").Scene} scene @param {import("./scene.js").Controls} controls
 * @param {number} number @param {string} name @param {Record<string, string>} [position]
 */
export function slot(scene, { choose }, number, name, position) {
  const { view, chosen, lifted, canPlace } = scene;
  const address = picture(view, number, view.game.arrow);
  const isNext = number === view.game.top;
  const tried = isNext && scene.tried !== null;
  const state = {
    loose: isNext && canPlace,
    tried,
    theirs: tried && chosen === null,
    lifted: isNext && number === lifted,
  };
  const tap = () => {
    if (tried && canPlace) choose(chosen);
    else enlarge(address, name);
  };
  return html`<button class="ill-slot ${classMap(state)}" data-card=${number} aria-label=${name}
    ${cssVars(position ?? {})} @click=${tap}>${card(address)}</button>`;
}
