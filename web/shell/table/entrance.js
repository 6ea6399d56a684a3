// Outside a locked table.

import { html } from "lit-html";
import { backendCan } from "../games.js";
import { nameInput } from "../lobby/name-input.js";
import { revisit } from "../navigation.js";
import { knock } from "../net/keys.js";
import { preference, setPreference } from "../preferences.js";
import { t } from "../texts.js";
import { attempt, button, typedIn } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { messagePage } from "../ui/top-bar.js";

/** @param {string} code */
function rescueButton(code) {
  if (!backendCan("rescue")) return null;
  const rescue = async () => (await import("./rescue.js")).openRescue(code);
  return button(t("Use the rescue code"), rescue, { class: "quiet", icon: "key" });
}

/** @param {string} code @param {string} [why] */
export function knockPage(code, why = t("The host has locked this table.")) {
  const submit = attempt(async (form) => {
    const name = typedIn(form, "name").trim();
    await knock(code, name);
    setPreference("name", name);
    revisit();
  });
  const form = html`<form class="stack" @submit=${submit}>
    <p>${t("Knock, and the host can let you in.")}</p>
    <div class="field-row">
      ${nameInput(t("Your name"), preference("name"))}
      <button class="primary">${t("Knock")}</button>
    </div>
  </form>`;
  return messagePage(why, form, rescueButton(code));
}

/** Until the host answers. @param {string} code */
export function knocking(code) {
  return html`<div class="centred knocking">
    <div class="panel card">
      ${icon("lock")}
      <div role="status"><h2>${t("You have knocked.")}</h2></div>
      <p>${t("The table opens here as soon as the host lets you in.")}</p>
      ${rescueButton(code)}
    </div>
  </div>`;
}
