// What the winner's screen says of a match.
import { html } from "lit-html";
import { seatName, winnerNames } from "../names.js";
import { t } from "../texts.js";
import { matchGoal, matchWins } from "../ui/match.js";

/** @typedef {import("../contract.js").View} View */

/** @param {View} view @returns {number[]} */
export function matchWinners({ table, seats }) {
  return [...seats.keys()].filter((seat) => table.match?.winners.includes(seats[seat].id));
}

/** @param {View} view */
export function matchHeadline(view) {
  const winners = matchWinners(view);
  const names = winnerNames(view, winners);
  return winners.length > 1 || view.seats[winners[0]].members
    ? t("{names} win the match!", { names })
    : t("{name} wins the match!", { name: names });
}

/** "First to 3 wins · 2–1 to Ada". @param {View} view */
export function matchState(view) {
  const { match } = view.table;
  if (!match) return "";
  const wins = matchWins(view);
  const [most, next] = [...wins].sort((a, b) => b - a);
  const score = `${most}\u2060–\u2060${next}`;
  const name = seatName(view, wins.indexOf(most));
  const lead =
    most === next ? t("Level at {score}", { score }) : t("{score} to {name}", { score, name });
  return `${matchGoal(match.first_to)} · ${match.winners.length ? score : lead}`;
}

export function matchCrown() {
  return html`<svg class="match-crown" viewBox="0 0 120 84">
    <path d="M18 70L8 24l29 20 23-32 23 32 29-20-10 46z" />
    <circle cx="8" cy="22" r="6" /><circle cx="60" cy="10" r="7" /><circle cx="112" cy="22" r="6" />
    <rect x="14" y="66" width="92" height="14" rx="6" />
    <path class="jewel" d="M60 38l8 11-8 11-8-11zM32 51l5 5-5 5-5-5zM88 51l5 5-5 5-5-5z" />
  </svg>`;
}
