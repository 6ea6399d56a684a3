// Who has played a row, and how each did with each card.
import { html } from "lit-html";
import { personName, withNames } from "../../../shell/names.js";
import { percent, t } from "../../../shell/texts.js";
import { verdict } from "../../coach/verdict.js";
import { card } from "../../pieces/card.js";
import { faceUp } from "../deal.js";

/**
 * @import {Friend} from "../kept/friends.js"
 * @typedef {{name: string, outcomes: boolean[], aided: boolean, isOwn?: boolean}} Player
 */

const rightOf = (/** @type {boolean[]} */ outcomes) => outcomes.filter(Boolean).length;

/** @param {boolean[]} outcomes */
export function score(outcomes) {
  return t("{n} of {count} right", { n: rightOf(outcomes), count: outcomes.length });
}

/** @param {Friend} friend */
export function friendName({ name }) {
  return name ? personName(name) : t("A friend");
}

/** @param {Friend} friend @param {boolean[]} own @param {boolean[]} theirs */
export function against(friend, own, theirs) {
  const values = { name: friendName(friend), own: rightOf(own), theirs: rightOf(theirs) };
  if (values.own > values.theirs) return t("You beat {name}, {own} to {theirs}!", values);
  if (values.own < values.theirs) return t("{name} wins, {theirs} to {own}.", values);
  return t("You and {name} are level.", values);
}

/**
 * The players under the cards that they placed, the best first.
 * @param {import("../deal.js").Card[]} cards @param {Player[]} players @param {string} caption
 */
export function standings(cards, players, caption) {
  const head = (/** @type {import("../deal.js").Card} */ each) =>
    html`<th scope="col">${card(faceUp(each))}${percent(each.share / 100)}</th>`;
  const lines = (/** @type {Player} */ { name, outcomes, aided, isOwn }) => {
    const place = 1 + players.filter((other) => rightOf(other.outcomes) > rightOf(outcomes)).length;
    return html`<tbody class=${isOwn ? "own" : ""}>
      <tr><th scope="rowgroup" colspan=${outcomes.length}><div>
        <span>${place}. ${withNames(name)}</span>
        <small>${aided ? `${t("One colour")} · ` : ""}${score(outcomes)}</small>
      </div></th></tr>
      <tr>${outcomes.map((right) => html`<td>${verdict(right)}</td>`)}</tr>
    </tbody>`;
  };
  const ranked = [...players].sort((a, b) => rightOf(b.outcomes) - rightOf(a.outcomes));
  return html`<table class="daily-standings">
    <caption>${caption}</caption>
    <thead><tr>${cards.slice(1).map(head)}</tr></thead>
    ${ranked.map(lines)}
  </table>`;
}
