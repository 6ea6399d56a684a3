import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { personName } from "../names.js";
import { t, tn } from "../texts.js";
import { attempt } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { seatTag } from "../ui/seat-tag.js";

/** @typedef {import("../net/table.js").Table} Table */
/** @typedef {(table: Table, id: string) => unknown} OpenSeat */

/** @param {string} level */
export function levelName(level) {
  const names = { random: t("Random"), easy: t("Easy"), normal: t("Normal"), expert: t("Expert") };
  return /** @type {Record<string, string>} */ (names)[level] ?? level;
}

/** The evening's score. @param {number} wins */
export function crowns(wins) {
  const label = tn("{n} win", "{n} wins", wins);
  return html`<span class="crowns" role="img" aria-label=${label}>${icon("crown")}${wins}</span>`;
}

/** How many places there are round the table. */
const RING = 5;
/** How many letters there is room for under a team's badge there. */
const RING_LETTERS = 26;

/** @param {import("../contract.js").Seat} seat */
function fitsRing({ members = [] }) {
  const names = members.map(({ name }) => name);
  return names.length <= 2 || names.join(", ").length <= RING_LETTERS;
}

/** Round the table, a row for each team, or a crowd of seats. @param {Table} table */
export function arrangement({ view: { seats }, freeSeats }) {
  if (seats.length + Math.min(freeSeats, 1) > RING) return "crowd";
  return seats.every(fitsRing) ? "ring" : "teams";
}

/** @param {Table} table @param {number} number @param {OpenSeat} openSeat */
function place(table, number, openSeat) {
  const { view } = table;
  const seat = view.seats[number];
  const { id, bot, wins, members } = seat;
  const isMine = table.held.includes(seat);
  const host = view.people.find((person) => person.seat && person.device === view.table.host);
  const notes = [bot && levelName(bot), isMine && t("You"), host?.seat === id && t("Host")].filter(
    Boolean,
  );
  const mostInTag = { teams: 1, ring: 2, crowd: Infinity }[arrangement(table)];
  const mates = members && members.length > mostInTag ? members : undefined;
  const parts = html`${seatTag(view, number)}
    ${mates && html`<span class="mates" translate="no">${mates.map(({ name }) => html`<span>${personName(name)}</span> `)}</span>`}
    <small>${notes.join(" · ")}</small>
    ${wins ? crowns(wins) : null}`;
  if (!seat.may.length) return html`<div class="place">${parts}</div>`;
  const open = attempt(() => openSeat(table, id));
  return html`<button class="place quiet ${isMine ? "mine" : ""}" aria-haspopup="dialog" @click=${open}>
    ${parts}${table.may("rename", seat) || isMine ? icon("edit") : null}
  </button>`;
}

/**
 * @param {Table} table @param {OpenSeat} openSeat
 * @param {{onFree: () => void, next?: unknown}} [free] shows the free places too, with `next` in the first
 */
export function seatList(table, openSeat, free) {
  const { seats } = table.view;
  const arranged = arrangement(table);
  // In a crowd, one's own seat is not to be scrolled for.
  const own = arranged === "crowd" ? table.held : [];
  const taken = repeat(
    new Set([...own, ...seats]),
    ({ id }) => id,
    (seat) => html`<li>${place(table, seats.indexOf(seat), openSeat)}</li>`,
  );
  const places = free && arranged === "ring" ? Math.min(table.freeSeats, RING - seats.length) : 0;
  const empties = Array(Math.max(0, places - (free?.next ? 1 : 0))).fill(t("Free seat"));
  if (empties.length && table.freeSeats > places) {
    empties[empties.length - 1] = t("Room for {n}", { n: table.facts.seats[1] });
  }
  const empty = (/** @type {string} */ words) =>
    html`<li class="place free" aria-hidden="true" @click=${free?.onFree}><small>${words}</small></li>`;
  return html`<ol class="seat-list ${arranged}">
    ${taken}${free?.next ? html`<li>${free.next}</li>` : null}${empties.map(empty)}
  </ol>`;
}
