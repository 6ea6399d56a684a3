import { html, nothing } from "lit-html";
import { percent, t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { seatTag } from "../../shell/ui/seat-tag.js";
import { COLOURS, colourName, ink } from "../pieces/colours.js";
import "./accuracy.css";

/** @typedef {import("./reviewed.js").Tally} Tally */

/** More cards than this are drawn as one bar. */
const MOST_PIPS = 12;

/** @param {Tally} tally */
function counted({ right, of }) {
  return t("{n} of {count} right", { n: right, count: of });
}

/** A little card for each placement, filled if it was right. @param {Tally} tally */
function pips({ right, of }) {
  const sizes = of > MOST_PIPS ? [right, of - right] : Array(of).fill(1);
  const filled = of > MOST_PIPS ? 1 : right;
  const marks = sizes.map((size, n) =>
    size
      ? html`<i class=${n < filled ? "right" : ""} ${cssVars({ "--size": size })}></i>`
      : nothing,
  );
  return html`<span class="review-pips" aria-hidden="true">${marks}</span>`;
}

/** A count is always true; a rate needs cards enough. @param {string} name @param {Tally} tally @param {string} colour As CSS. */
function line(name, tally, colour) {
  if (!tally.of) return nothing;
  const rate =
    tally.rate === null ? nothing : html`<b class="review-rate">${percent(tally.rate)}</b>`;
  const count = html`<span class="review-count">${pips(tally)}${counted(tally)}</span>`;
  return html`<div ${cssVars({ "--ink-of-round": colour })}>
    <dt>${name}</dt><dd>${count}${rate}</dd>
  </div>`;
}

/** @param {import("./reviewed.js").Player[]} players @param {import("../../shell/ui/seat-tag.js").Seating} table */
export function accuracy(players, table) {
  const sheets = players.map(
    ({ placements, colours, doubts }, seat) => html`<li>
      <h4>${seatTag(table, seat)}</h4>
      <dl>
        ${line(t("All cards"), placements, "var(--ink-soft)")}
        ${COLOURS.map((colour) => line(colourName(colour), colours[colour], ink(colour)))}
        <div>
          <dt>${t("Doubts")}</dt><dd>${doubts.of ? counted(doubts) : t("Never doubted")}</dd>
        </div>
      </dl>
    </li>`,
  );
  return html`<ul class="review-players">${sheets}</ul>`;
}
