import { html } from "lit-html";
import { seatName } from "../../shell/names.js";
import { t, tn } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { icon } from "../../shell/ui/icons.js";
import { seatTag } from "../../shell/ui/seat-tag.js";
import "./leaders.css";

/** @import {TogetherView as View} from "../view.js" */

const SHOWN = 5;

/** From 1. Equal scores share a place. @param {number[]} scores @param {number} seat */
export function placeOf(scores, seat) {
  return 1 + scores.filter((score) => score > scores[seat]).length;
}

/** The scores before the last measuring. @param {View["game"]} game */
export function scoresBefore({ scores, last }) {
  return scores.map((score, seat) => score - (last?.points[seat] ?? 0));
}

/** Among equals, this device's own seats come first. @param {View} view */
function ranked({ mine, game: { scores } }) {
  const own = (/** @type {number} */ seat) => Number(mine.includes(seat));
  return [...scores.keys()].sort((a, b) => scores[b] - scores[a] || own(b) - own(a));
}

/** "12 points · no. 4 of 40". @param {number[]} scores @param {number} seat */
export function standing(scores, seat) {
  const points = tn("{n} point", "{n} points", scores[seat]);
  if (!scores.some(Boolean)) return points;
  return `${points} · ${t("no. {n} of {count}", { n: placeOf(scores, seat), count: scores.length })}`;
}

/** For a screen reader: this device's seats, or else the first. @param {View} view */
export function leadersInWords(view) {
  const seats = view.mine.length ? view.mine : ranked(view).slice(0, 1);
  return seats
    .map((seat) => `${seatName(view, seat)}: ${standing(view.game.scores, seat)}.`)
    .join(" ");
}

/** The best few, each on a bar as long as their score. @param {View} view */
export function leaders(view) {
  const { scores, last } = view.game;
  const [before, order] = [scoresBefore(view.game), ranked(view)];
  const most = Math.max(1, scores[order[0]]);
  const each = order.slice(0, SHOWN).map((seat, n) => {
    const [place, won] = [placeOf(scores, seat), last?.points[seat]];
    const bar = cssVars({ "--n": n, "--from": before[seat] / most, "--to": scores[seat] / most });
    const leads = place === 1 && scores[seat] > 0;
    return html`<li class="${leads ? "first" : ""} ${view.mine.includes(seat) ? "mine" : ""}" ${bar}>
      <b>${place}</b>${seatTag(view, seat)}
      ${leads ? icon("crown") : null}
      <small>${won ? `+${won}` : null}</small>
      <strong>${scores[seat]}</strong>
    </li>`;
  });
  return html`<ol class="tg-leaders" aria-label=${t("The leaders")}>${each}</ol>`;
}
