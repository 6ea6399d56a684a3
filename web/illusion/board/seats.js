import { t, tn } from "../../shell/texts.js";
import { h, redraw } from "../../shell/ui/dom.js";
import { seatTag } from "../../shell/ui/seat-tag.js";
import { arrow } from "../pieces/arrow.js";

/** @typedef {import("../view.js").Colour} Colour @typedef {import("../view.js").IllusionView} View */

const ARROWS_TO_WIN = 3;

/** Everyone at the table, with the arrows that they hold. */
export class Seats {
  element = h("ol", { class: "ill-seats" });

  /** @param {View} view @param {number | null} lit @param {Colour[][]} [arrows] */
  draw(view, lit, arrows = view.game.arrows) {
    this.element.setAttribute("aria-label", t("Players"));
    const seats = arrows.map((held, seat) =>
      h(
        "li",
        { "aria-current": seat === lit || null, class: view.mine.includes(seat) && "mine" },
        seatTag(view, seat),
        score(held, view.game.goal),
      ),
    );
    redraw(this.element, seats);
  }

  /** The arrow that a seat took last. @param {number} seat */
  newestArrow(seat) {
    return [...this.element.children[seat].querySelectorAll(".won")].at(-1);
  }
}

/** @param {Colour[]} held @param {View["game"]["goal"]} goal */
function score(held, goal) {
  const race = goal === "three-arrows";
  const lacking = Array.from({ length: (race ? ARROWS_TO_WIN : 1) - held.length });
  const words = tn("{n} arrow", "{n} arrows", held.length);
  return h(
    "span",
    { class: race ? "ill-score race" : "ill-score", role: "img", "aria-label": words },
    h("b", null, held.length),
    held.map((colour) => h("span", { class: "won" }, arrow(colour))),
    lacking.map(() => h("span", { class: "lacking" }, arrow())),
  );
}
