import { html } from "lit-html";
import { backendCan, gameNamed } from "../games.js";
import { seatName, withNames } from "../names.js";
import { list, t } from "../texts.js";
import { button, fold, toggle } from "../ui/controls.js";
import { openTableSheet } from "../ui/sheet.js";
import { badgeChoice } from "./badge-choice.js";
import { commandButtons } from "./confirmations.js";
import { openJoin } from "./join-dialog.js";
import { playersOf, unseated } from "./people.js";
import {
  claimButtons,
  handOvers,
  personButtons,
  personList,
  personsName,
  renameForm,
} from "./person-dialog.js";
import { arrangement, seatList } from "./seats.js";

/** @typedef {import("../net/table.js").Table} Table @typedef {import("../contract.js").Seat} Seat */

/** @param {Table} table */
export function openSeats(table) {
  const note = t("Tap a seat to move it to another device, or to let a bot play it for a while.");
  const seats = () => html`<p class="note" ?hidden=${!backendCan("invite")}>${note}</p>
    ${personList(table, t("Waiting for the next game"), unseated(table.view))}
    ${seatList(table, openSeat)}
    ${table.people.length ? null : claimButtons(table, unseated(table.view))}`;
  return openTableSheet(table, t("Players"), seats);
}

/** The ways in, from which whoever has a seat already gets to the seats. @param {Table} table */
export function openJoinOrSeats(table) {
  openJoin(table, () => openSeats(table));
}

/** @param {Table} table @param {number} from */
function order(table, from) {
  const ids = table.view.seats.map(({ id }) => id);
  const step = (
    /** @type {string} */ label,
    /** @type {number} */ to,
    /** @type {"up" | "down"} */ icon,
  ) => {
    const seats = ids.map((id, at) => (at === from ? ids[to] : at === to ? ids[from] : id));
    const move = () => ids[to] && table.send({ type: "reorder", seats });
    return button(label, move, { icon, "aria-disabled": !ids[to] });
  };
  const names = list(ids.map((_, at) => seatName(table.view, at)));
  return html`<p class="note">${withNames(t("Order of play: {names}", { names }))}</p>
    <div class="menu-items">
      ${step(t("Earlier"), from - 1, "up")}${step(t("Later"), from + 1, "down")}
    </div>`;
}

/** @param {Table} table @param {Seat} seat */
function childSwitch(table, seat) {
  const { forChild } = gameNamed(table.view.table.game).page;
  if (!forChild || seat.bot) return null;
  const set = (/** @type {boolean} */ helper) =>
    table.send({ type: "set-helper", seat: seat.id, helper });
  return html`<div>
    ${toggle(t("A young child"), !!seat.helper, set)}
    <p class="note">${forChild()}</p>
  </div>`;
}

/** @param {Table} table @param {number} number */
function seatItems(table, number) {
  const { view, may, isRunning, held } = table;
  const seat = view.seats[number];
  const { id, minded } = seat;
  const players = playersOf(view, seat);
  const alone = players.length === 1 ? players[0] : null;
  const mayOrder = may("reorder") && view.seats.length > 1 && arrangement(table) !== "crowd";
  const mayJoin = may("join-team", seat) && !(isRunning && held.length);
  const buttons = commandButtons(table, [
    [may("remove-seat", seat), t("Remove the seat"), { type: "remove-seat", seat: id }, "bin"],
    [
      may("take-back", seat) && minded,
      t("Take the seat back from the bot"),
      { type: "take-back", seat: id },
      "people",
    ],
    [
      may("mind-seat", seat) && !minded && isRunning,
      t("Let a bot play"),
      { type: "mind-seat", seat: id },
      "bot",
    ],
  ]);
  const rare = [
    mayOrder ? order(table, number) : null,
    alone && personButtons(table, alone),
    mayJoin
      ? html`<div class="menu-items single">${button(t("Join a team"), () => openJoinOrSeats(table), { icon: "people" })}</div>`
      : null,
    alone && handOvers(table, alone),
  ];
  return html`${seat.bot && may("rename", seat) ? renameForm(table, seat.name, { seat: id }) : null}
    ${alone ? personsName(table, alone) : personList(table, t("The team"), players)}
    ${may("set-helper", seat) ? childSwitch(table, seat) : null}
    <div class="menu-items single">
      ${buttons}
      ${held.includes(seat) && !minded ? null : claimButtons(table, players)}
    </div>
    ${may("set-badge", seat) && !view.game ? badgeChoice(table, seat) : null}
    ${rare.some(Boolean) ? fold(t("More"), rare) : null}`;
}

/** @param {Table} table @param {string} id */
export function openSeat(table, id) {
  const number = () => table.view.seats.findIndex((seat) => seat.id === id);
  const title = t("Seat of {name}", { name: seatName(table.view, number()) });
  return openTableSheet(table, title, () =>
    number() < 0 ? t("That seat is gone.") : seatItems(table, number()),
  );
}
