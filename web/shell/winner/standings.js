import { html } from "lit-html";
import { crowns } from "../lobby/seats.js";
import { personName, withNames } from "../names.js";
import { ranking } from "../review/result.js";
import { list, t } from "../texts.js";
import { matchMarks, matchWins } from "../ui/match.js";
import { seatTag } from "../ui/seat-tag.js";
import "./standings.css";

/** @import {Result, Worded} from "../contract.js" @import {Table} from "../net/table.js" */

const MOST_SHOWN = 5;
const MOST_OWN = 2;

/** All of a family; of a crowd, the best few and this device's own. @param {Table} table @param {Result} result */
export function foremost({ view, held }, result) {
  const ranked = ranking(result);
  const own = ranked.filter((seat) => held.includes(view.seats[seat])).slice(0, MOST_OWN);
  const room = ranked.length > MOST_SHOWN && own.length ? MOST_SHOWN - 1 : MOST_SHOWN;
  const shown = [...new Set([...own, ...ranked])].slice(0, room);
  return ranked.filter((seat) => shown.includes(seat));
}

/** Equal scores share a place, but not with a winner. @param {Result} result @param {number} seat */
function placeOf({ winners, scores }, seat) {
  if (winners.includes(seat)) return 1;
  return (
    1 + scores.filter((score, other) => winners.includes(other) || score > scores[seat]).length
  );
}

function medal() {
  return html`<svg class="medal" viewBox="0 0 40 40">
    <path d="M12 22L7 37l7-2 4 5 3-14zM28 22l5 15-7-2-4 5-3-14z" />
    <circle cx="20" cy="16" r="14" />
    <path d="M20 7l2.7 5.8 6.3.8-4.6 4.3 1.1 6.3-5.5-3.1-5.5 3.1 1.1-6.3-4.6-4.3 6.3-.8z" />
  </svg>`;
}

/** @param {Worded} worded */
function award({ title, words, picture }) {
  return html`<div class="award">
    <span class="award-picture" aria-hidden="true">${picture ?? medal()}</span>
    <p><strong>${title}</strong> ${withNames(words)}</p>
  </div>`;
}

/**
 * A card for each of these seats.
 * @param {Table} table @param {Result} result @param {number[]} seats
 * @param {(points: number) => string} score @param {Map<number, Worded>} awards
 */
export function standings({ view, held }, result, seats, score, awards) {
  const { match } = view.table;
  const card = (/** @type {number} */ seat) => {
    const { members = [], wins } = view.seats[seat];
    const team = list(members.map(({ name }) => personName(name)));
    const isOwn = held.length === 1 && held[0] === view.seats[seat];
    const worded = awards.get(seat);
    const tally = match
      ? matchMarks(matchWins(view)[seat], match.first_to)
      : wins > 0 && crowns(wins);
    return html`<li class="${result.winners.includes(seat) ? "won" : ""} ${isOwn ? "own" : ""}">
      <div class="standing">
        <span class="standing-place">${placeOf(result, seat)}</span>
        ${seatTag({ seats: view.seats }, seat)}
        <span class="standing-score">
          ${isOwn ? html`<small>${t("You")}</small>` : null}
          <span>${score(result.scores[seat])}</span>${tally || null}
        </span>
      </div>
      ${members.length > 2 ? html`<p class="standing-team">${withNames(team)}</p>` : null}
      ${worded && award(worded)}
    </li>`;
  };
  return html`<ul class="standings">${seats.map(card)}</ul>`;
}
