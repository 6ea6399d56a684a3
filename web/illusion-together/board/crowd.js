import { html } from "lit-html";
import { tick } from "../../illusion/pieces/marks.js";
import { t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { seatTag } from "../../shell/ui/seat-tag.js";
import "./crowd.css";

const MOST_ROWS = 5;
/** A phone has room for so many names. */
const FEW = 9;

/**
 * Everyone at the table: who has answered, and then who has scored.
 * @param {import("../view.js").TogetherView} view @param {import("./reveal.js").Reveal} [reveal]
 */
export function crowd(view, reveal) {
  const count = view.seats.length;
  const rows = Math.min(MOST_ROWS, Math.ceil(Math.sqrt(count / 2)));
  const each = view.seats.map((_, seat) => {
    const hasAnswered = reveal
      ? reveal.measuring.answers[seat] !== null
      : view.game.answered.includes(seat);
    const won = reveal?.isKnown ? reveal.measuring.points[seat] : null;
    const state = won ? "won" : hasAnswered && won === null ? "answered" : "";
    const mark = html`<span role="img" aria-label=${t("Has answered")}>${tick()}</span>`;
    return html`<li class=${state}>${seatTag(view, seat)}<b>${won ? `+${won}` : state ? mark : null}</b></li>`;
  });
  const shape = cssVars({ "--rows": rows, "--columns": Math.ceil(count / rows) });
  return html`<ul class="tg-crowd ${count > FEW ? "many" : ""}" aria-label=${t("Players")} ${shape}>${each}</ul>`;
}
