import { gameNamed } from "../games.js";
import { list, t } from "../texts.js";
import { attempt, button, toggle } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live-part.js";
import { seatName } from "../ui/seat-tag.js";
import { openSheet } from "../ui/sheet.js";
import { NAME_FIELD, seatList } from "./seats.js";

/** @typedef {import("../net/table.js").Table} Table @typedef {import("../contract.js").Seat} Seat */

/** @param {Table} table */
export function openSeats(table) {
  const note = t("Tap a seat to move it to another device, or to let a bot play it for a while.");
  return openSheet(t("Players"), h("p", { class: "note" }, note), seatList(table));
}

/** A button whose command ends the errand. @param {Table} table @param {string} label @param {import("../net/table.js").Command} command @param {import("../ui/icons.js").IconName} sign */
function deed(table, label, command, sign) {
  return button(label, async () => (await table.send(command)) && closeDialogs(), { sign });
}

/** @param {Table} table @param {Seat} seat */
function nameForm(table, { id, name }) {
  const field = h("input", { ...NAME_FIELD, value: name, required: true });
  const rename = async () =>
    (await table.send({ type: "rename", seat: id, name: field.value })) && closeDialogs();
  const label = h("label", null, h("span", null, t("Name")), field);
  return h(
    "form",
    { class: "field-row", onsubmit: attempt(rename) },
    label,
    h("button", null, t("Rename")),
  );
}

/** @param {Table} table @param {number} from */
function order(table, from) {
  const ids = table.view.seats.map(({ id }) => id);
  const step = (
    /** @type {string} */ label,
    /** @type {number} */ to,
    /** @type {"up" | "down"} */ sign,
  ) => {
    const seats = ids.map((id, at) => (at === from ? ids[to] : at === to ? ids[from] : id));
    const move = () => ids[to] && table.send({ type: "reorder", seats });
    return button(label, move, { sign, "aria-disabled": !ids[to] });
  };
  return [
    h(
      "p",
      { class: "note" },
      t("Order of play: {names}", { names: list(ids.map((_, at) => seatName(table.view, at))) }),
    ),
    h(
      "div",
      { class: "menu-items" },
      step(t("Earlier"), from - 1, "up"),
      step(t("Later"), from + 1, "down"),
    ),
  ];
}

/** To the other devices that someone sits at, each under its first player's name. @param {Table} table @param {Seat} seat */
function handOvers(table, seat) {
  const { view } = table;
  const buttons = view.seats.flatMap(({ device }, number) => {
    const isFirst = view.seats.findIndex((other) => other.device === device) === number;
    if (!isFirst || [undefined, seat.device, view.device].includes(device)) return [];
    return deed(
      table,
      seatName(view, number),
      { type: "hand-over", seat: seat.id, device },
      "phone",
    );
  });
  const legend = h("legend", null, t("Move to the same device as"));
  return (
    buttons.length > 0 && h("fieldset", null, legend, h("div", { class: "menu-items" }, buttons))
  );
}

/** What can be done with a person's seat. @param {Table} table @param {Seat} seat */
function personItems(table, seat) {
  const { view, isHost } = table;
  const { id, device, minded } = seat;
  const isMine = device === view.device;
  if (!isHost && !isMine) {
    return [deed(table, t("Ask for this seat"), { type: "claim-seat", seat: id }, "phone")];
  }
  return [
    minded &&
      deed(table, t("Take the seat back from the bot"), { type: "take-back", seat: id }, "people"),
    !minded &&
      table.isRunning &&
      deed(table, t("Let a bot play"), { type: "mind-seat", seat: id }, "bot"),
    !isMine &&
      deed(
        table,
        t("Move to this device"),
        { type: "hand-over", seat: id, device: view.device },
        "phone",
      ),
    isHost && !isMine && deed(table, t("Make host"), { type: "pass-host", device }, "key"),
  ];
}

/** @param {Table} table @param {Seat} seat */
function helperSwitch(table, seat) {
  const give = (/** @type {boolean} */ helper) =>
    table.send({ type: "set-helper", seat: seat.id, helper });
  return h(
    "div",
    null,
    toggle(t("A helper for a young child"), !!seat.helper, give),
    h(
      "p",
      { class: "note" },
      t("Once a round, it says whether a move looks right. Everyone can see who has it."),
    ),
  );
}

/** @param {Table} table @param {string} id */
export function openSeat(table, id) {
  const place = () => table.view.seats.findIndex((seat) => seat.id === id);
  const mayEdit = () => table.isHost || table.held.some((seat) => seat.id === id);
  const items = live(
    table,
    (view) => [view.seats, view.table.game, table.isRunning],
    (view) => {
      const seat = view.seats[place()];
      if (!seat) return t("That seat is gone.");
      const { isHost, isRunning } = table;
      const remove = deed(table, t("Remove the seat"), { type: "remove-seat", seat: id }, "bin");
      return h(
        "div",
        { class: "stack" },
        isHost &&
          !seat.bot &&
          gameNamed(view.table.game).facts.has_helper &&
          helperSwitch(table, seat),
        isHost && !isRunning && view.seats.length > 1 && order(table, place()),
        h(
          "div",
          { class: "menu-items single" },
          !seat.bot && personItems(table, seat),
          mayEdit() && !isRunning && remove,
        ),
        !seat.bot && mayEdit() && handOvers(table, seat),
      );
    },
  );
  const title = t("Seat of {name}", { name: seatName(table.view, place()) });
  return openSheet(title, mayEdit() && nameForm(table, table.view.seats[place()]), items);
}
