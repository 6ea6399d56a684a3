import { html } from "lit-html";
import { withNames } from "../names.js";
import { closeOnBack } from "../navigation.js";
import { t } from "../texts.js";
import { icon } from "./icons.js";
import { element, renderKeepingFocus } from "./render.js";
import { drawWaiting } from "./waiting.js";

let opened = 0;

/**
 * Opens a modal dialog, which Back closes. It leaves the page when it is closed.
 * @param {string} title @param {unknown} content a template or an element
 * @param {{wide?: boolean}} [look]
 */
export function openDialog(title, content, { wide = false } = {}) {
  const id = `dialog-${++opened}`;
  /** @type {HTMLDialogElement} */
  const dialog = element(html`<dialog class=${wide ? "wide" : ""} aria-labelledby=${id}>
    <div class="dialog-head">
      <h2 id=${id}>${withNames(title)}</h2>
      <button class="quiet" aria-label=${t("Close")} @click=${() => dialog.close()}>${icon("close")}</button>
    </div>
    <div class="dialog-body"></div>
  </dialog>`);
  renderDialog(content, dialog);
  const release = closeOnBack(() => dialog.close());
  dialog.onclose = () => {
    release();
    dialog.remove();
    drawWaiting();
  };
  // A drag that only ends on the backdrop, as when selecting text, closes nothing.
  let pressedOutside = false;
  dialog.onpointerdown = (event) => {
    pressedOutside = outside(dialog, event);
  };
  dialog.onclick = (event) => {
    if (pressedOutside && event.target === dialog) dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
  drawWaiting();
  return dialog;
}

/** Draws a dialog's content anew. @param {unknown} content @param {HTMLDialogElement} dialog */
export function renderDialog(content, dialog) {
  renderKeepingFocus(content, /** @type {HTMLElement} */ (dialog.querySelector(".dialog-body")));
}

/** @param {Element} dialog @param {MouseEvent} event */
function outside(dialog, { clientX: x, clientY: y }) {
  const box = dialog.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
