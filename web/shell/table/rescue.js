import { html } from "lit-html";
import { revisit } from "../navigation.js";
import { request } from "../net/api.js";
import { keepKey, tableRoute } from "../net/keys.js";
import { t } from "../texts.js";
import { attempt, typedIn } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";

/** The rescue code gives a new key, so this device's seats move to it. @param {import("../net/table.js").Table} table @param {string} key */
async function bringSeats(table, key) {
  const { device } = await request("GET", tableRoute(table.code), { key });
  for (const { id } of table.held) await table.send({ type: "hand-over", seat: id, device });
}

/** @param {string} code @param {import("../net/table.js").Table} [table] if this device is already at it */
export function openRescue(code, table) {
  const rescue = attempt(async (form) => {
    const body = { rescue: typedIn(form, "rescue") };
    const { key } = await request("POST", tableRoute(code, "/keys"), { body });
    keepKey(code, key);
    try {
      if (table) await bringSeats(table, key);
    } finally {
      revisit();
    }
  });
  const about = t(
    "The window in which Spillebord was started shows a rescue code. It works once, and makes this device the host.",
  );
  return openSheet(
    t("Use the rescue code"),
    html`<p>${about}</p>
      <form class="field-row" @submit=${rescue}>
        <label>
          <span>${t("Rescue code")}</span>
          <input name="rescue" required autocomplete="off" autocapitalize="characters" spellcheck="false">
        </label>
        <button class="primary">${t("Become host")}</button>
      </form>`,
  );
}
