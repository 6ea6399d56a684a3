// What the screens say and do differently where guests come through a relay.
import { html } from "lit-html";
import { personName } from "../names.js";
import { recall, remember } from "../preferences.js";
import { t } from "../texts.js";
import { ownTable } from "./own-tables.js";
import { invite, obstacle, placeOf, relayNews } from "./whereabouts.js";

/** @import {View} from "../types.js" */

/** The device that opened a table keeps it, whoever is made host later. */
const FIRST_DEVICE = 0;

const noRelay = () => t("No relay answers. Check the internet connection.");

/** It is remembered, since a guest who reloads has no view. @param {string} code @param {View | null} view */
function keeperOf(code, view) {
  const known = recall("keeper", { code: "", name: "" });
  const name = view?.people.find(({ device }) => device === FIRST_DEVICE)?.name ?? "";
  if (!view) return known.code === code ? known.name : "";
  if (known.code !== code || known.name !== name) remember("keeper", { code, name });
  return name;
}

/** Why a guest's request has got no answer, if a guest's it was. */
export function unreachedWords() {
  const found = obstacle();
  if (!found) return "";
  if (found === "no-relay") return noRelay();
  return t(
    "Nobody answers at that code. Check it, and that the host has Spillebord on the screen.",
  );
}

/** @type {import("../net/backend.js").Relaying} */
export const relaying = {
  isElsewhere: (code) => placeOf(code) !== "here",

  isOpenToGuests: (code) => placeOf(code) !== "here" || !!ownTable(code)?.invitedAt,

  invite,

  beforeInviting(code) {
    if (ownTable(code)) {
      return html`<p>${t("Friends can play on their own phones, here or far away.")}</p>
        <button class="primary" @click=${() => invite(code)}>${t("Show the code")}</button>
        <p class="note">${t("That needs the internet. The table stays on this device, so keep it awake.")}</p>`;
    }
    return html`<p>${
      isSecureContext
        ? t("Nobody can be invited to this table. Open a new one.")
        : t("Playing on several devices needs an address that begins with https.")
    }</p>`;
  },

  outage(code, view) {
    const found = obstacle(code);
    if (placeOf(code) === "here") return found ? noRelay() : "";
    const keeper = keeperOf(code, view);
    if (found !== "no-host") return found ? noRelay() : "";
    return keeper
      ? t("Waiting for the device of {name}…", { name: personName(keeper) })
      : t("Waiting for the host's device…");
  },

  onChange(listener) {
    relayNews.addEventListener("change", listener);
    return () => relayNews.removeEventListener("change", listener);
  },
};
