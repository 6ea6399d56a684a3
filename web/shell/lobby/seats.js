import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { personName } from "../names.js";
import { t, tn } from "../texts.js";
import { attempt } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { seatTag } from "../ui/seat-tag.js";
import { playersOf } from "./people.js";

/** @typedef {import("../net/table.js").Table} Table */

/** The server has the real limit; this one only keeps a pasted book out of the socket. */
export const LONGEST_NAME = 200;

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

/** Round the table, a row for each team, or a crowd of seats. @param {Table} table */
export function arrangement({ view: { seats }, freeSeats }) {
  if (seats.length + Math.min(freeSeats, 1) > RING) return "crowd";
  return seats.some((seat) => playersOf(seat).length > 2) ? "teams" : "ring";
}

/** @param {Table} table @param {number} number */
function place(table, number) {
  const { view, hasControls } = table;
  const seat = view.seats[number];
  const { id, bot, wins, members } = seat;
  const isMine = table.held.includes(seat);
  const isFirstOf = (/** @type {number | undefined} */ device) =>
    seat === view.seats.find((other) => playersOf(other).some((one) => one.device === device));
  const notes = [
    bot && levelName(bot),
    isMine && t("You"),
    isFirstOf(view.table.host) && t("Host"),
  ].filter(Boolean);
  const mates = arrangement(table) === "teams" ? members : undefined;
  const parts = html`${seatTag(view, number)}
    <small>${notes.join(" · ")}</small>
    ${wins ? crowns(wins) : null}
    ${mates && html`<span class="mates" translate="no">${mates.slice(1).map(({ name }) => html`<span>${personName(name)}</span> `)}</span>`}`;
  if (bot && !hasControls) return html`<div class="place">${parts}</div>`;
  const open = attempt(async () => (await import("./seat-dialog.js")).openSeat(table, id));
  return html`<button class="place quiet ${isMine ? "mine" : ""}" aria-haspopup="dialog" @click=${open}>
    ${parts}${table.isHost || isMine ? icon("edit") : null}
  </button>`;
}

/**
 * @param {Table} table
 * @param {{onFree: () => void, next?: unknown}} [free] shows the free places too, with `next` in the first
 */
export function seatList(table, free) {
  const { seats } = table.view;
  const arranged = arrangement(table);
  const taken = repeat(
    seats,
    ({ id }) => id,
    (_, number) => html`<li>${place(table, number)}</li>`,
  );
  const empty = html`<li class="place free" aria-hidden="true" @click=${free?.onFree}>
    <small>${t("Free seat")}</small>
  </li>`;
  const places = free && arranged === "ring" ? Math.min(table.freeSeats, RING - seats.length) : 0;
  return html`<ol class="seat-list ${arranged}">
    ${taken}${free?.next ? html`<li>${free.next}</li>` : null}
    ${Array(Math.max(0, places - (free?.next ? 1 : 0))).fill(empty)}
  </ol>`;
}
