import { html } from "lit-html";
import { relaying } from "../net/backend.js";
import { t } from "../texts.js";
import { openSheet } from "../ui/sheet.js";

function throughRelay() {
  return [
    [t("The internet"), t("Every device needs it. Any Wi-Fi or mobile data will do.")],
    [
      t("The host's screen"),
      t(
        "The table is on the device that opened it. That must be awake, with Spillebord on the screen.",
      ),
    ],
    [t("A strict network"), t("A school or an office may block the relay. Try mobile data.")],
  ];
}

function toServer() {
  return [
    [
      t("The same Wi-Fi"),
      t(
        "The phone must be on the same network as the computer that runs Spillebord, not on mobile data.",
      ),
    ],
    [
      t("No guest Wi-Fi"),
      t(
        "Guest, hotel and school networks often keep devices apart. Use the main network, or a phone's hotspot.",
      ),
    ],
    [
      t("The firewall"),
      t("If the computer asks, allow Python on private networks. Turn off any VPN."),
    ],
    [
      t("A new Wi-Fi on Windows"),
      t(
        "Windows calls a new Wi-Fi public, and then lets no phone in. If you trust the network, open its properties in Windows' settings, and choose Private network.",
      ),
    ],
  ];
}

/** The usual causes. @param {string[]} others the table's link at the computer's other addresses */
export function openNoPhone(others) {
  const causes = relaying ? throughRelay() : toServer();
  return openSheet(
    t("No phone gets in?"),
    html`<ol class="causes">
        ${causes.map(([cause, cure]) => html`<li><h3>${cause}</h3>${cure}</li>`)}
      </ol>
      ${others.length ? html`<h3>${t("Other addresses to try")}</h3>` : null}
      ${others.map((address) => html`<p class="address" translate="no">${address}</p>`)}
      <p class="note">${t("You can always play together on one screen.")}</p>`,
  );
}
