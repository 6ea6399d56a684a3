import { html } from "lit-html";
import { revisit } from "../navigation.js";
import { rescue } from "../net/keys.js";
import { t } from "../texts.js";
import { attempt, typedIn } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { openSheet } from "../ui/sheet.js";

/** @param {import("../net/table.js").Table} table */
function ownClaim({ asked }) {
  return asked.find(({ kind }) => kind === "claim");
}

/** @param {string} code @param {import("../net/table.js").Table} [table] if this device is already at it */
export function openRescue(code, table) {
  const submit = attempt(async (form) => {
    await rescue(code, typedIn(form, "rescue"));
    if (!table) return revisit();
    closeDialogs();
    const claim = ownClaim(table);
    if (claim) await table.send({ type: "answer", requests: [claim.id], yes: true });
  });
  const about = t(
    "The window in which Spillebord was started shows a rescue code. It works once, and makes this device the host.",
  );
  return openSheet(
    t("Use the rescue code"),
    html`<p>${about}</p>
      <form class="field-row" @submit=${submit}>
        <label>
          <span>${t("Rescue code")}</span>
          <input name="rescue" required autocomplete="off" autocapitalize="characters" spellcheck="false">
        </label>
        <button class="primary">${table && ownClaim(table) ? t("Take the seat") : t("Become host")}</button>
      </form>`,
  );
}
