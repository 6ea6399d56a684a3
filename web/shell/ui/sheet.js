import { html } from "lit-html";
import { withNames } from "../names.js";
import { t } from "../texts.js";
import { button } from "./controls.js";
import { openDialog, renderDialog } from "./dialog.js";
import { undoPoint } from "./waiting.js";
import "./sheet.css";

const stack = (/** @type {unknown} */ content) => html`<div class="stack">${content}</div>`;

/**
 * One of the shell's own dialogs, whose styles the first turn does not need.
 * @param {string} title @param {unknown} content
 */
export function openSheet(title, content) {
  return openDialog(title, stack(content));
}

/**
 * A sheet that is drawn again for each change at the table.
 * @param {EventTarget} table @param {string} title @param {() => unknown} template
 */
export function openTableSheet(table, title, template) {
  const dialog = openSheet(title, template());
  const update = () => renderDialog(stack(template()), dialog);
  table.addEventListener("change", update);
  dialog.addEventListener("close", () => table.removeEventListener("change", update));
  return dialog;
}

/**
 * Asks before what cannot be undone. Closing the question takes back what the action has not sent.
 * @param {string} label @param {string} warning @param {() => unknown} action
 */
export function askFirst(label, warning, action) {
  const agree = async () => {
    const undo = undoPoint();
    dialog.addEventListener("close", undo);
    await action();
    dialog.removeEventListener("close", undo);
    dialog.close();
  };
  const dialog = openSheet(
    label,
    html`<p>${withNames(warning)}</p>
      <div class="actions">
        ${button(t("Cancel"), () => dialog.close())}${button(label, agree, { class: "danger" })}
      </div>`,
  );
}
