// Which screen is the TV.
import { recall, remember } from "../preferences.js";
import { t } from "../texts.js";
import { toggle } from "../ui/controls.js";

/** @typedef {import("../net/table.js").Table} Table */

/** @param {Table} table */
export function tvSwitch(table) {
  const beTv = (/** @type {boolean} */ tv) => {
    if (tv) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    return table.send({ type: "set-tv", tv });
  };
  if (table.held.length || !table.may("set-tv")) return null;
  return toggle(t("Use this screen as the TV"), !!table.view.tv, beTv);
}

/** Earlier versions kept these in the browser. The TV comes last, or it would pass the controls on. @param {Table} table */
export async function sendStoredRoles(table) {
  for (const [name, command] of /** @type {const} */ ([
    ["keeps-controls", { type: "give-controls", device: null }],
    ["tv", { type: "set-tv", tv: true }],
  ])) {
    if (recall(name, "") !== table.code) continue;
    if (!table.may(command.type) || (await table.send(command))) remember(name, "");
  }
}
