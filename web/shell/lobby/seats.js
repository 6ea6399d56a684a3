import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { t, tn } from "../texts.js";
import { attempt } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { seatTag } from "../ui/seat-tag.js";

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

/** @param {Table} table @param {number} number */
function place(table, number) {
  const { view } = table;
  const { id, bot, device, wins } = view.seats[number];
  const notes = [
    bot && levelName(bot),
    device === view.device && t("You"),
    number === view.seats.findIndex((seat) => seat.device === view.table.host) && t("Host"),
  ];
  const parts = html`${seatTag(view, number)}
    <small>${notes.filter(Boolean).join(" · ")}</small>
    ${wins ? crowns(wins) : null}`;
  if (bot && !table.isHost) return html`<div class="place">${parts}</div>`;
  const open = attempt(async () => (await import("./seat-dialog.js")).openSeat(table, id));
  return html`<button class="place quiet" aria-haspopup="dialog" @click=${open}>
    ${parts}${table.isHost || device === view.device ? icon("edit") : null}
  </button>`;
}

/** @param {Table} table @param {() => void} [onFree] shows the free seats too, and hears a tap on one */
export function seatList(table, onFree) {
  const { seats } = table.view;
  const taken = repeat(
    seats,
    ({ id }) => id,
    (_, number) => html`<li>${place(table, number)}</li>`,
  );
  const free = html`<li class="place free" aria-hidden="true" @click=${onFree}>
    <small>${t("Free seat")}</small>
  </li>`;
  return html`<ol class="seat-list">
    ${taken}${onFree && Array(table.freeSeats).fill(free)}
  </ol>`;
}
