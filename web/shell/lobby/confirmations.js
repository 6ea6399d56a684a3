// The commands that lose something for good. Each is asked about first.
import { repeat } from "lit-html/directives/repeat.js";
import { subjectName } from "../names.js";
import { t, tn } from "../texts.js";
import { button } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { matchWins } from "../ui/match.js";
import { askFirst } from "../ui/sheet.js";

/** @import {Command, View} from "../contract.js" */

/** @param {View} view @param {string} id */
function lostWithSeat(view, id) {
  const number = view.seats.findIndex((seat) => seat.id === id);
  const { wins, members } = view.seats[number];
  const values = { name: subjectName(view, number) };
  const warnings = [
    wins &&
      tn(
        "{name} has {n} win tonight, which goes with the seat.",
        "{name} has {n} wins tonight, which go with the seat.",
        wins,
        values,
      ),
    members && t("The whole team loses its seat."),
  ];
  return warnings.filter(Boolean).join(" ");
}

/** What would be lost, in words; empty if nothing. @param {View} view @param {Command} command */
function lostBy(view, command) {
  switch (command.type) {
    case "end-game":
      return view.result
        ? ""
        : t("Everyone goes back to the lobby, and this game counts for nobody.");
    case "remove-seat":
      return lostWithSeat(view, command.seat);
    case "join-team": {
      const own = view.seats.find(
        ({ device, name, members }) => device === view.device && name === command.name && !members,
      );
      return own && own.id !== command.seat ? lostWithSeat(view, own.id) : "";
    }
    case "deal-teams":
      return view.seats.some(({ wins, bot }) => wins && !bot)
        ? t("Tonight's wins go with the old seats.")
        : "";
    case "set-match":
      return command.first_to === 1 && matchWins(view).some(Boolean)
        ? t("The match ends here, and its standing is lost.")
        : "";
    case "remove-name":
      return t("A number stands in its place, also for any new name from that device.");
    default:
      return "";
  }
}

/**
 * @param {import("../net/table.js").Table} table @param {string} label the button's
 * @param {Command} command @param {() => void} [done]
 */
export function sendOrAsk(table, label, command, done) {
  const send = async () => (await table.send(command)) && done?.();
  const warning = lostBy(table.view, command);
  return warning ? askFirst(label, warning, send) : send();
}

/**
 * Buttons that close the dialogs once their command is done.
 * @param {import("../net/table.js").Table} table
 * @param {[offered: unknown, label: string, command: Command, icon: import("../ui/icons.js").IconName][]} items
 */
export function commandButtons(table, items) {
  return repeat(
    items.filter(([offered]) => offered),
    ([, , command]) => JSON.stringify(command),
    ([, label, command, icon]) =>
      button(label, () => sendOrAsk(table, label, command, closeDialogs), { icon }),
  );
}
