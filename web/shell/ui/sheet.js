import { t } from "../texts.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import "./sheet.css";

/**
 * One of the shell's own dialogs, whose styles the first turn does not need.
 * @param {string} title @param {import("./dom.js").Child[]} parts
 */
export async function openSheet(title, ...parts) {
  return openDialog(title, h("div", { class: "stack" }, ...parts));
}

/** Asks before what cannot be undone. @param {string} deed @param {string} warning @param {() => unknown} action */
export async function askFirst(deed, warning, action) {
  const agree = async () => {
    await action();
    dialog.close();
  };
  const dialog = await openSheet(
    deed,
    h("p", null, warning),
    h(
      "div",
      { class: "actions" },
      button(t("Cancel"), () => dialog.close()),
      button(deed, agree, { class: "danger" }),
    ),
  );
}
