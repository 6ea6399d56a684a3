import { t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";

/** The buttons of the player on turn. Each keeps its place, so a second tap never finds another. */
export class Actions {
  #ask;
  #place;
  #doubt;

  /** @param {{ask(): void, place(): void, doubt(): void}} on */
  constructor(on) {
    this.#ask = h("button", { class: "ill-ask", onclick: on.ask }, icon("bulb"), h("span"));
    this.#place = h("button", { class: "primary ill-place", onclick: on.place });
    this.#doubt = h("button", { class: "ill-doubt", onclick: on.doubt });
    this.element = h("div", { class: "ill-actions" }, this.#ask, this.#place, this.#doubt);
  }

  /** @param {import("./mat.js").Scene} scene */
  draw({ view, chosen, canPlace, busy }) {
    const trying = canPlace && chosen !== null;
    this.element.hidden = !view.mine.length;
    this.#ask.children[1].textContent = t("Ask the helper");
    this.#ask.hidden = !view.mine.some((seat) => view.seats[seat].helper);
    this.#ask.disabled = !trying || !view.can_ask?.includes(view.game.on_turn ?? -1);
    this.#place.textContent = t("Place it here");
    this.#place.disabled = !trying;
    this.#doubt.textContent = t("Doubt!");
    this.#doubt.disabled = busy || !view.moves.some(({ type }) => type === "doubt");
  }
}
