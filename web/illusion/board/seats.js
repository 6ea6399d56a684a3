import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { personName, withNames } from "../../shell/names.js";
import { list, t, tn } from "../../shell/texts.js";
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
    (
      held,
      seat,
    ) => html`<li class=${classMap({ mine: view.mine.includes(seat), team: !!view.seats[seat].members })}
      aria-current=${seat === lit || nothing}>
      ${seatTag(view, seat)}${score(held, view.game.goal)}${team(view.seats[seat].members)}
    </li>`,
  );
  return html`<ol class="ill-seats" aria-label=${t("Players")}>${items}</ol>`;
}

/** The arrow that a seat took last. @param {Element} board @param {number} seat */
export function newestArrow(board, seat) {
  return [...board.querySelectorAll(`.ill-seats > :nth-child(${seat + 1}) .won`)].at(-1);
}

/** The seat's tag names two at most. @param {View["seats"][number]["members"]} members */
function team(members = []) {
  if (members.length <= 2) return nothing;
  const names = list(members.slice(1).map(({ name }) => personName(name)));
  return html`<small class="ill-team" title=${names}>+ ${withNames(names)}</small>`;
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
