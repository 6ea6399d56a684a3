import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { backendCan } from "../games.js";
import { plainName, seatName, withNames } from "../names.js";
import { list, t } from "../texts.js";
import { attempt, button, toggle, typedIn } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { openTableSheet } from "../ui/sheet.js";
import { badgeChoice } from "./badge-choice.js";
import { sendOrAsk } from "./confirmations.js";
import { openJoin } from "./join-dialog.js";
import { nameInput } from "./name-input.js";
import { playersOf } from "./people.js";
import { personList, removeNameButton } from "./person-dialog.js";
import { arrangement, seatList } from "./seats.js";

/** @typedef {import("../net/table.js").Table} Table @typedef {import("../contract.js").Seat} Seat */

/** @param {Table} table */
export function openSeats(table) {
  const note = t("Tap a seat to move it to another device, or to let a bot play it for a while.");
  const seats = () => html`<p class="note" ?hidden=${!backendCan("invite")}>${note}</p>
    ${personList(table, t("Waiting for the next game"), table.view.table.waiting ?? [])}
    ${seatList(table, openSeat)}`;
  return openTableSheet(table, t("Players"), seats);
}

/** The ways in, from which whoever has a seat already gets to the seats. @param {Table} table */
export function openJoinOrSeats(table) {
  openJoin(table, { findSeat: () => openSeats(table) });
}

/**
 * A button that closes the dialogs once its command is done.
 * @param {Table} table @param {string} label @param {import("../net/table.js").Command} command
 * @param {import("../ui/icons.js").IconName} icon
 */
function commandButton(table, label, command, icon) {
  return button(label, () => sendOrAsk(table, label, command, closeDialogs), { icon });
}

/** @param {Table} table @param {Seat} seat */
function nameForm(table, { id, name }) {
  const rename = async (/** @type {Element} */ form) =>
    (await table.send({ type: "rename", seat: id, name: typedIn(form, "name") })) && closeDialogs();
  return html`<form class="field-row" @submit=${attempt(rename)}>
    ${nameInput(t("Name"), plainName(name))}
    <button>${t("Rename")}</button>
  </form>`;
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

/** To the other devices that someone sits at, each under its first player's name. @param {Table} table @param {Seat} seat */
function handOvers(table, seat) {
  const { view } = table;
  const others = new Set(view.seats.flatMap(({ device }) => device ?? []));
  const devices = [...others].filter((device) => device !== seat.device && device !== view.device);
  const handOver = (/** @type {number} */ device) => {
    const first = view.seats.findIndex((other) => other.device === device);
    return commandButton(
      table,
      seatName(view, first),
      { type: "hand-over", seat: seat.id, device },
      "phone",
    );
  };
  if (!devices.length) return null;
  const title = t("Move to the same device as");
  const items = html`<div class="menu-items">${repeat(devices, (device) => device, handOver)}</div>`;
  return arrangement(table) === "crowd"
    ? html`<details><summary>${title}</summary>${items}</details>`
    : html`<fieldset><legend>${title}</legend>${items}</fieldset>`;
}

/** What can be done with a person's seat. @param {Table} table @param {Seat} seat */
function personItems(table, { id: seat, device, minded }) {
  const isOwnTeam = table.held.some(({ id }) => id === seat);
  const { view, isHost } = table;
  if (device === undefined) return null;
  const isMine = device === view.device;
  /** @type {[offered: unknown, ...Parameters<typeof item>][]} */
  const items =
    isHost || isMine
      ? [
          [minded, t("Take the seat back from the bot"), { type: "take-back", seat }, "people"],
          [!minded && table.isRunning, t("Let a bot play"), { type: "mind-seat", seat }, "bot"],
          [
            !isMine,
            t("Move to this device"),
            { type: "hand-over", seat, device: view.device },
            "phone",
          ],
          [!isMine, t("Make host"), { type: "pass-host", device }, "key"],
        ]
      : [[!isOwnTeam || minded, t("Ask for this seat"), { type: "claim-seat", seat }, "phone"]];
  const item = commandButton.bind(null, table);
  return repeat(
    items.filter(([offered]) => offered),
    ([, label]) => label,
    ([, ...parts]) => item(...parts),
  );
}

/** @param {Table} table @param {Seat} seat */
function helperSwitch(table, seat) {
  const give = (/** @type {boolean} */ helper) =>
    table.send({ type: "set-helper", seat: seat.id, helper });
  const note = t("Once a round, it says whether a move looks right. Everyone can see who has it.");
  return html`<div>
    ${toggle(t("A helper for a young child"), !!seat.helper, give)}
    <p class="note">${note}</p>
  </div>`;
}

/** @param {Table} table @param {number} number */
function seatItems(table, number) {
  const { view, isHost, hasControls, isRunning } = table;
  const seat = view.seats[number];
  const mayEdit = isHost || (seat.bot ? hasControls : seat.device === view.device);
  const mayOrder =
    hasControls && !isRunning && view.seats.length > 1 && arrangement(table) !== "crowd";
  const mayJoin = !seat.bot && table.maySit && !(isRunning && table.held.length);
  const join = () => openJoinOrSeats(table);
  const [alone] = seat.members ? [] : playersOf(seat);
  const mayHelp = hasControls && !seat.bot && table.facts.has_helper;
  const remove = commandButton(
    table,
    t("Remove the seat"),
    { type: "remove-seat", seat: seat.id },
    "bin",
  );
  return html`${(mayEdit || table.held.includes(seat)) && !view.game ? badgeChoice(table, seat) : null}
    ${mayEdit ? nameForm(table, seat) : null}
    ${personList(table, t("The team"), seat.members ?? [])}
    ${mayHelp ? helperSwitch(table, seat) : null}
    ${mayOrder ? order(table, number) : null}
    <div class="menu-items single">
      ${alone && removeNameButton(table, alone, closeDialogs)}
      ${mayEdit && !isRunning ? remove : null}
      ${personItems(table, seat)}
      ${mayJoin ? button(t("Join a team"), join, { icon: "people" }) : null}
    </div>
    ${mayEdit && !seat.bot ? handOvers(table, seat) : null}`;
}

/** @param {Table} table @param {string} id */
export function openSeat(table, id) {
  const number = () => table.view.seats.findIndex((seat) => seat.id === id);
  const title = t("Seat of {name}", { name: seatName(table.view, number()) });
  return openTableSheet(table, title, () =>
    number() < 0 ? t("That seat is gone.") : seatItems(table, number()),
  );
}
