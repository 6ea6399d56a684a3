import { html } from "lit-html";
import { openSettings, soundSwitch } from "../dialogs/settings.js";
import { backendCan } from "../games.js";
import { sendOrAsk } from "../lobby/confirmations.js";
import { Invitation } from "../lobby/invitation.js";
import { openSeats } from "../lobby/seat-dialog.js";
import { tvSwitch } from "../lobby/tv.js";
import { go } from "../navigation.js";
import { relaying } from "../net/backend.js";
import { forgetKey } from "../net/keys.js";
import { lastGameButtons } from "../review/last-game.js";
import { LANGUAGES, language, t } from "../texts.js";
import { button, fold, toggle } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { askFirst, openTableSheet } from "../ui/sheet.js";
import { join } from "./needs.js";
import { noticeLine } from "./notices.js";
import { requests } from "./requests.js";
import { openRescue } from "./rescue.js";

/** @typedef {import("../net/table.js").Table} Table */

/** Whoever is invited may knock or ask for a seat while it is open. @param {Table} table */
export function openInvitation(table) {
  relaying?.invite(table.code);
  const invitation = new Invitation(table);
  return openTableSheet(table, t("Invite the others"), () => {
    const [first] = requests(table);
    return html`${first && noticeLine(table, first)}${invitation}${table.view.game ? null : tvSwitch(table)}`;
  });
}

/** @param {Table} table */
function endGame(table) {
  return sendOrAsk(table, t("End the game"), { type: "end-game" });
}

/** @param {Table} table */
export function deleteTable(table) {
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

/** What an evening often needs. @param {Table} table */
function mainItems(table) {
  const { view, may, isRunning } = table;
  const { paused } = view.table;
  const pause = () => {
    closeDialogs();
    return table.send({ type: paused ? "resume" : "pause" });
  };
  const takeHost = () => table.send({ type: "take-host" });
  const look = /** @type {const} */ ({ class: "primary", icon: paused ? "play" : "pause" });
  const mayPause = may(paused ? "resume" : "pause");
  const mayEnd = isRunning && may("end-game");
  const mayTakeHost = view.host_away && may("take-host");
  return [
    mayPause ? button(paused ? t("Play on") : t("Pause"), pause, look) : null,
    view.game ? button(t("Players"), () => openSeats(table), { icon: "people" }) : null,
    view.game ? button(t("Join in"), () => join(table), { icon: "plus" }) : null,
    mayEnd ? button(t("End the game"), () => endGame(table), { icon: "close" }) : null,
    mayTakeHost ? button(t("Take over as host"), takeHost, { icon: "key" }) : null,
  ];
}

/** @param {Table} table */
function rareItems(table) {
  const { view, may } = table;
  const hasGuests = backendCan("invite");
  const isHost = may("lock");
  const dialogs = () => import("../lobby/choice-dialog.js");
  const controls = async () => (await dialogs()).openControls(table);
  const options = async () => (await dialogs()).openOptions(table);
  const clear = async () => (await table.send({ type: "clear-absent" })) && closeDialogs();
  const lock = (/** @type {boolean} */ locked) => table.send({ type: "lock", locked });
  const allow = (/** @type {boolean} */ allowed) =>
    table.send({ type: "allow-reactions", allowed });
  const switches = html`<div>
    ${toggle(t("Lock the table"), view.table.locked, lock)}
    ${toggle(t("Allow reactions at this table"), !view.table.reactions_off, allow)}
  </div>`;
  return html`${isHost && hasGuests ? switches : null}
    <div class="menu-items">
      ${lastGameButtons(table)}
      ${view.game || may("configure") ? null : button(t("Options"), options, { icon: "rules" })}
      ${document.fullscreenEnabled ? button(t("Full screen"), fullScreen, { icon: "tv" }) : null}
      ${may("clear-absent") && hasGuests ? button(t("Remove those who are gone"), clear, { icon: "people" }) : null}
      ${isHost && hasGuests ? button(t("The controls"), controls, { icon: "phone" }) : null}
      ${!isHost && backendCan("rescue") ? button(t("Use the rescue code"), () => openRescue(table.code, table), { icon: "key" }) : null}
      ${isHost && view.can_delete ? button(t("Delete the table"), () => deleteTable(table), { icon: "bin" }) : null}
    </div>`;
}

/** @param {Table} table */
export function openMenu(table) {
  const settings = () => {
    closeDialogs();
    return openSettings(table.view.table.game);
  };
  const label = `${t("Settings")} · ${LANGUAGES[language()]}`;
  const menu = () => html`<div class="menu-items">${mainItems(table)}</div>
    ${soundSwitch()}
    <div class="menu-items single">${button(label, settings, { icon: "globe" })}</div>
    ${fold(t("More"), rareItems(table))}`;
  openTableSheet(table, t("Menu"), menu);
}
