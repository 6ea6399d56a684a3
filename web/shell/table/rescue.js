import { revisit } from "../navigation.js";
import { request } from "../net/api.js";
import { keepKey, tableRoute } from "../net/keys.js";
import { t } from "../texts.js";
import { attempt } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";

/** The rescue code gives a new key, so this device's seats move to it. @param {import("../net/table.js").Table} table @param {string} key */
async function bringSeats(table, key) {
  const { device } = await request("GET", tableRoute(table.code), { key });
  for (const { id } of table.held) await table.send({ type: "hand-over", seat: id, device });
}

/** @param {string} code @param {import("../net/table.js").Table} [table] if this device is already at it */
export function openRescue(code, table) {
  const field = h("input", {
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const onsubmit = attempt(async () => {
    const body = { rescue: field.value };
    const { key } = await request("POST", tableRoute(code, "/keys"), { body });
    keepKey(code, key);
    try {
      if (table) await bringSeats(table, key);
    } finally {
      revisit();
    }
  });
  return openSheet(
    t("Use the rescue code"),
    h(
      "p",
      null,
      t(
        "The window in which Spillebord was started shows a rescue code. It works once, and makes this device the host.",
      ),
    ),
    h(
      "form",
      { class: "field-row", onsubmit },
      h("label", null, h("span", null, t("Rescue code")), field),
      h("button", { class: "primary" }, t("Become host")),
    ),
  );
}
