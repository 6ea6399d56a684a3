// The ways in from outside the lobby: a team, the next game, or a seat in a lesson.

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { plainName, seatName, withNames } from "../names.js";
import { preference, setPreference } from "../preferences.js";
import { t, tn } from "../texts.js";
import { attempt, button } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { seatBadge } from "../ui/seat-tag.js";
import { openTableSheet } from "../ui/sheet.js";
import { sendOrAsk } from "./confirmations.js";
import { nameForm, nameInput } from "./name-input.js";
import { hasFreeSeat, playersOf } from "./people.js";
import "./dialogs.css";

/** @typedef {import("../net/table.js").Table} Table @typedef {(seat?: string) => unknown} Join */

/** After a game, sitting down would take the result off everyone's screen. @param {Table} table */
const mayJustSit = (table) => table.isRunning && table.may("sit") && hasFreeSeat(table);

/** @param {Table} table @param {Join} join */
function teams({ view, isRunning }, join) {
  const seats = view.seats.filter(({ bot }) => !bot);
  if (!seats.length) return null;
  const team = (/** @type {typeof seats[0]} */ seat) => {
    const number = view.seats.indexOf(seat);
    const label = t("Play with {name}", { name: seatName(view, number) });
    return html`<button type="button" @click=${attempt(() => join(seat.id))}>
      ${seatBadge(seat.badge)}<span>${withNames(label)}</span>
      <small>${tn("{n} person", "{n} people", playersOf(view, seat).length)}</small>
    </button>`;
  };
  const note = isRunning
    ? t("The team can let you in now. Otherwise you are with them from the next game.")
    : t("A team shares a seat. The first to confirm a move makes it.");
  return html`<h3>${t("Join a team")}</h3>
    <p class="note">${note}</p>
    <div class="team-choice">${repeat(seats, ({ id }) => id, team)}</div>`;
}

/** @param {Table} table @param {string} name */
function shutOut(table, name) {
  if (table.view.table.used_up) return html`<p>${t("This table has played all it can.")}</p>`;
  const knock = async (/** @type {string} */ typed) => {
    table.typedName = typed;
    if (await table.send({ type: "knock", name: typed })) closeDialogs();
  };
  return html`<p>${t("The host has locked this table.")}</p>
    ${table.offersKnock ? nameForm(t("Your name"), plainName(name), t("Knock"), knock, "primary") : null}`;
}

/** @param {Table} table @param {string} name @param {Join} join */
function ways(table, name, join) {
  const { view, people } = table;
  if (!table.may("wait-for-seat")) return shutOut(table, name);
  if (view.table.full && !people.length) {
    return html`<p>${t("A table has room for {n} people.", { n: view.people.length })}</p>`;
  }
  const mayWait = people.every(({ seat }) => seat);
  const keepTyped = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    table.typedName = target.value;
  };
  const hasRoom = hasFreeSeat(table);
  const submit = attempt(() => (hasRoom && mayWait ? join() : join(smallestTeam(view))));
  return html`<form class="stack" @submit=${submit} @input=${keepTyped}>
    <div class="field-row">
      ${nameInput(t("Your name"), plainName(name))}
    </div>
    ${hasRoom && mayWait ? html`<button class="primary">${mayJustSit(table) ? t("Sit down") : t("Join the next game")}</button>` : null}
    ${teams(table, join)}
    ${!hasRoom && mayWait ? button(t("Wait for a free seat"), () => join(), { class: "quiet" }) : null}
  </form>`;
}

/** @param {import("../contract.js").View} view */
function smallestTeam(view) {
  const size = (/** @type {{id: string}} */ seat) => playersOf(view, seat).length;
  return view.seats.filter(size).sort((a, b) => size(a) - size(b))[0]?.id;
}

/** @param {Table} table @param {() => unknown} [findSeat] for whoever has a seat already */
export function openJoin(table, findSeat) {
  const isFirst = !table.held.length;
  const waiting = table.people.find(({ seat }) => !seat);
  const given = table.typedName?.trim() || waiting?.name || (isFirst ? preference("name") : "");
  /** @type {Join} */
  const join = async (seat) => {
    const field = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
    if (!field.reportValidity()) return;
    const name = field.value === plainName(given) ? given : field.value.trim();
    const finish = () => {
      if (isFirst) setPreference("name", name);
      table.typedName = undefined;
      closeDialogs();
      table.changed();
    };
    if (seat) await sendOrAsk(table, t("Join a team"), { type: "join-team", seat, name }, finish);
    else if (await table.send({ type: mayJustSit(table) ? "sit" : "wait-for-seat", name }))
      finish();
  };
  const dialog = openTableSheet(table, t("Join in"), () => [
    ways(table, given, join),
    findSeat && table.view.game
      ? button(t("I already have a seat"), findSeat, { class: "quiet" })
      : null,
  ]);
}
