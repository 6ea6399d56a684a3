// Which screen is the TV, and which phone picks and starts the games for it.
import { gameNamed } from "../games.js";
import { recall, remember } from "../preferences.js";
import { t } from "../texts.js";
import { toggle } from "../ui/controls.js";
import { playersOf } from "./people.js";

/** @typedef {import("../net/table.js").Table} Table */

/** @param {Table} table */
export function isTv(table) {
  return recall("tv", "") === table.code && !table.held.length;
}

/** @param {Table} table */
export function tvSwitch(table) {
  const beTv = (/** @type {boolean} */ on) => {
    remember("tv", on ? table.code : "");
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    table.changed();
  };
  return table.held.length ? null : toggle(t("Use this screen as the TV"), isTv(table), beTv);
}

/** The other devices that someone plays at, in the order of the seats. @param {Table} table */
export function seatedDevices({ view }) {
  const devices = view.seats.flatMap(playersOf).flatMap(({ device }) => device ?? []);
  return [...new Set(devices)].filter((device) => device !== view.device);
}

/** @param {Table} table @param {number | null} device `null` keeps them here from now on */
export function giveControls(table, device) {
  remember("keeps-controls", device === null ? table.code : "");
  return table.send({ type: "give-controls", device });
}

/** On a host's TV, hands the controls to the first seated phone, and on if that one leaves. */
export class ControlsRelay {
  /** Each view is answered once, so that a refusal is not repeated for ever. */
  #answered = -1;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  update() {
    const { table } = this;
    const { view, isHost, online, code } = table;
    if (!isHost || !online || !isTv(table) || recall("keeps-controls", "") === code) return;
    const { controls = -1, game } = view.table;
    const seated = seatedDevices(table);
    if (!seated.length || seated.includes(controls)) return;
    // A teacher keeps them, also when the class goes on to another game.
    if (controls < 0 && gameNamed(game).page.isLedByHost) return remember("keeps-controls", code);
    if (this.#answered === view.seq || table.isSending("give-controls")) return;
    this.#answered = view.seq;
    giveControls(table, seated[0]);
  }
}
