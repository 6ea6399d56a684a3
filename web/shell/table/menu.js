import { deviceSettings } from "../dialogs/settings.js";
import { invitation } from "../lobby/invitation.js";
import { openSeats } from "../lobby/seat-dialog.js";
import { go } from "../navigation.js";
import { forgetKey } from "../net/keys.js";
import { reviewTable, saveRecord } from "../review/review.js";
import { t } from "../texts.js";
import { button, toggle } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live-part.js";
import { askFirst, openSheet } from "../ui/sheet.js";
import { openRescue } from "./rescue.js";

/** @typedef {import("../net/table.js").Table} Table */

/** @param {Table} table */
export function openInvitation(table) {
  return openSheet(t("Invite the others"), invitation(table));
}

/** @param {Table} table */
function endGame(table) {
  const warning = t("Everyone goes back to the lobby, and this game counts for nobody.");
  return askFirst(t("End the game"), warning, () => table.send({ type: "end-game" }));
}

/** @param {Table} table */
function deleteTable(table) {
  const warning = t(
    "The names, games and scores of this table are deleted for everyone, for good.",
  );
  return askFirst(t("Delete the table"), warning, async () => {
    await table.request("DELETE");
    forgetKey(table.code);
    go("./");
  });
}

function fullScreen() {
  closeDialogs();
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}

/** @param {Table} table */
function tableItems(table) {
  const { view, isHost, isRunning, held } = table;
  const { paused } = view.table;
  const pause = () => {
    closeDialogs();
    return table.send({ type: paused ? "resume" : "pause" });
  };
  const hasRecord = !!view.result || view.seats.some(({ wins }) => wins > 0);
  const takeHost = () => table.send({ type: "take-host" });
  return [
    isRunning &&
      (isHost || held.length > 0) &&
      button(paused ? t("Play on") : t("Pause"), pause, {
        class: "primary",
        sign: paused ? "play" : "pause",
      }),
    !!view.game && button(t("Players"), () => openSeats(table), { sign: "people" }),
    hasRecord && button(t("Review the last game"), () => reviewTable(table), { sign: "review" }),
    hasRecord && button(t("Save the last game"), () => saveRecord(table), { sign: "save" }),
    document.fullscreenEnabled && button(t("Full screen"), fullScreen, { sign: "tv" }),
    !isHost &&
      view.host_away &&
      held.length > 0 &&
      button(t("Take over as host"), takeHost, { sign: "key" }),
  ];
}

/** @param {Table} table */
function hostItems(table) {
  if (!table.isHost) {
    return button(t("Use the rescue code"), () => openRescue(table.code, table), {
      class: "quiet",
      sign: "key",
    });
  }
  const lock = (/** @type {boolean} */ locked) => table.send({ type: "lock", locked });
  return [
    h("h3", null, t("Host")),
    toggle(t("Lock the table"), table.view.table.locked, lock),
    h(
      "div",
      { class: "menu-items" },
      table.isRunning && button(t("End the game"), () => endGame(table), { sign: "close" }),
      button(t("Delete the table"), () => deleteTable(table), { sign: "bin" }),
    ),
  ];
}

/** @param {Table} table @returns {Promise<HTMLDialogElement>} */
export async function openMenu(table) {
  const shows = () => [table.isRunning, table.view.table, table.view.seats, table.view.host_away];
  return openSheet(
    t("Menu"),
    live(table, shows, () => h("div", { class: "menu-items" }, tableItems(table))),
    await deviceSettings([table.view.table.game], () => openMenu(table)),
    h("hr"),
    live(table, shows, () => hostItems(table)),
  );
}
