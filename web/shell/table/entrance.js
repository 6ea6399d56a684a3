// Outside a locked table.

import { html } from "lit-html";
import { backendCan } from "../games.js";
import { nameForm } from "../lobby/name-input.js";
import { revisit } from "../navigation.js";
import { knock } from "../net/keys.js";
import { preference, setPreference } from "../preferences.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { messagePage } from "../ui/top-bar.js";

/** @param {string} code */
function rescueButton(code) {
  if (!backendCan("rescue")) return null;
  const rescue = async () => (await import("./rescue.js")).openRescue(code);
  return button(t("Use the rescue code"), rescue, { class: "quiet", icon: "key" });
}

/** @param {string} code */
export function knockPage(code) {
  const submit = async (/** @type {string} */ name) => {
    await knock(code, name);
    setPreference("name", name);
    revisit();
  };
  const form = html`<p>${t("Knock, and the host can let you in.")}</p>
    ${nameForm(t("Your name"), preference("name"), t("Knock"), submit, "primary")}`;
  return messagePage(
    t("The host has locked this table."),
    html`<div class="stack">${form}</div>`,
    rescueButton(code),
  );
}

/** After a knock, until the table opens. @param {string} code @param {boolean} isRefused */
export function outside(code, isRefused) {
  const [state, outlook] = isRefused
    ? [t("The host did not let you in."), t("The table opens here if the host unlocks it.")]
    : [t("You have knocked."), t("The table opens here as soon as the host lets you in.")];
  return html`<div class="centred knocking">
    <div class="panel card">
      ${icon("lock")}
      <div role="status"><h2>${state}</h2></div>
      <p>${outlook}</p>
      ${rescueButton(code)}
    </div>
  </div>`;
}
