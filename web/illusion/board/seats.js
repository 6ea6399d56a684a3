import { html, nothing } from "lit-html";
import { t, tn } from "../../shell/texts.js";
import { seatTag } from "../../shell/ui/seat-tag.js";
import { arrow } from "../pieces/arrow.js";
import "./seats.css";

/** @typedef {import("../view.js").Colour} Colour @typedef {import("../view.js").IllusionView} View */

const ARROWS_TO_WIN = 3;

/**
 * Everyone at the table, with the arrows that they hold.
 * @param {View} view @param {number | null} lit @param {Colour[][]} [arrows]
 */
export function seats(view, lit, arrows = view.game.arrows) {
  const items = arrows.map(
    (held, seat) => html`<li class=${view.mine.includes(seat) ? "mine" : ""}
      aria-current=${seat === lit || nothing}>
      ${seatTag(view, seat)}${score(held, view.game.goal)}
    </li>`,
  );
  return html`<ol class="ill-seats" aria-label=${t("Players")}>${items}</ol>`;
}

/** The arrow that a seat took last. @param {Element} board @param {number} seat */
export function newestArrow(board, seat) {
  return [...board.querySelectorAll(`.ill-seats > :nth-child(${seat + 1}) .won`)].at(-1);
}

/** @param {Colour[]} held @param {View["game"]["goal"]} goal */
function score(held, goal) {
  const race = goal === "three-arrows";
  const won = held.map((colour) => html`<span class="won">${arrow(colour)}</span>`);
  const lacking = Array.from(
    { length: (race ? ARROWS_TO_WIN : 1) - held.length },
    () => html`<span class="lacking">${arrow()}</span>`,
  );
  const words = tn("{n} arrow", "{n} arrows", held.length);
  return html`<span class="ill-score ${race ? "race" : ""}" role="img" aria-label=${words}>
    <b>${held.length}</b>${won}${lacking}
  </span>`;
}
