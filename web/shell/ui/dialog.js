import { t } from "../texts.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

let opened = 0;

/**
 * Opens a modal dialog. It leaves the page when it is closed.
 * @param {string} title @param {import("./dom.js").Child} content @param {{wide?: boolean}} [look]
 */
export function openDialog(title, content, { wide = false } = {}) {
  const id = `dialog-${++opened}`;
  const close = { class: "quiet", "aria-label": t("Close"), onclick: () => dialog.close() };
  const dialog = h(
    "dialog",
    { class: wide && "wide", "aria-labelledby": id, onclose: () => dialog.remove() },
    h("div", { class: "dialog-head" }, h("h2", { id }, title), h("button", close, icon("close"))),
    h("div", { class: "dialog-body" }, content),
  );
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
  return dialog;
}

/** @param {Element} element @param {MouseEvent} event */
function outside(element, { clientX: x, clientY: y }) {
  const box = element.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
