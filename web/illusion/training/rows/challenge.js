// The pages of a challenge: a friend's link, a row by its name, and the list of this device's rows.

import { html } from "lit-html";
import { today } from "../../../shell/clock.js";
import { go, link } from "../../../shell/navigation.js";
import { t, tn } from "../../../shell/texts.js";
import { button } from "../../../shell/ui/controls.js";
import { isDate } from "../dates.js";
import { dealChallenge } from "../deal.js";
import { FRIENDS, friendsAt } from "../kept/friends.js";
import { blankTry, isFinished, LAST_SET, latest, TRIES } from "../kept/tries.js";
import { unreadableNote } from "../kept/unreadable.js";
import { FixedRow, rowTitle } from "./fixed-row.js";
import { ownTag, readLink } from "./link.js";
import { RowPlayer } from "./player.js";
import { score } from "./standings.js";
import { wrongAddress } from "./wrong-address.js";

/** @import {RowName} from "../kept/tries.js" */

const MOST_LISTED = 30;

/** @param {RowName} name @param {import("../kept/friends.js").Friend} [rival] */
async function play(name, rival) {
  const row = new FixedRow(await dealChallenge(name), blankTry(name), { rival });
  return (await RowPlayer.of(row)).element;
}

const broken = () =>
  wrongAddress(t("This link has been cut short or changed. Ask your friend to send it again."));

/** @param {string} [name] a date or a set */
export async function rowPage(name = "") {
  if (isDate(name)) return play(name);
  return /^[1-9]\d{0,5}$/.test(name) ? play(Number(name)) : broken();
}

/** @param {string} [code] what a friend's link holds */
export async function challengePage(code) {
  if (code === undefined) return ownRows();
  const found = readLink(code);
  if (found === "broken") return broken();
  if (found === "newer") return wrongAddress(t("This link was made by a newer Spillebord."));
  if (found.tag === ownTag()) return play(found.row);
  const rival = { ...found, opened: Date.now() };
  FRIENDS.add([rival]);
  return play(found.row, rival);
}

/** Those made for a challenge, and those that a friend has sent; the latest first. */
function rowNames() {
  const made = TRIES.value.flatMap(({ set, date }) => (set ? { name: set, date } : []));
  const sent = FRIENDS.value.map(({ row, opened }) => ({
    name: row,
    date: today(new Date(opened)),
  }));
  const all = [...made, ...sent].sort((a, b) => a.date.localeCompare(b.date)).reverse();
  return [...new Set(all.map(({ name }) => name))].slice(0, MOST_LISTED);
}

/** @param {RowName} name */
function listed(name) {
  const tried = latest(blankTry(name));
  const own = isFinished(tried) ? score(tried.right ?? []) : t("Your turn");
  const players = tn("{n} player", "{n} players", friendsAt(name).length + 1);
  const content = html`<b>${rowTitle(tried)}</b><small>${own} · ${players}</small>`;
  return html`<li>${link(`#/illusion/row/${name}`, content, { class: "button" })}</li>`;
}

function ownRows() {
  const fresh = () => go(`#/illusion/row/${1 + Math.floor(Math.random() * LAST_SET)}`);
  const names = rowNames();
  return html`<div class="panel daily-result daily-alone">
    ${unreadableNote()}
    <h2>${t("The same cards for your friends")}</h2>
    <p>${t("Lay a fresh row, and send the link. Each link that comes back joins the standings here.")}</p>
    ${button(t("Lay a fresh row"), fresh, { class: "primary coach-go" })}
    ${names.length ? html`<ul class="daily-rows" aria-label=${t("Your rows")}>${names.map(listed)}</ul>` : null}
  </div>`;
}
