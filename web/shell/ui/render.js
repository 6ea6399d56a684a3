import { render } from "lit-html";

/**
 * A template as an element, for what is drawn once and then moved or removed by hand.
 * @template {Element} [Root=HTMLElement]
 * @param {import("lit-html").TemplateResult} template with one root element
 */
export function element(template) {
  const holder = document.createDocumentFragment();
  render(template, holder);
  return /** @type {Root} */ (
    holder.removeChild(/** @type {Element} */ (holder.firstElementChild))
  );
}

/**
 * lit's `render`, which also looks after the focus. A control that a keyed list has moved gets it
 * back; if the control is gone, the page or dialog takes it, so that Tab goes on from there.
 * @param {unknown} template @param {HTMLElement} container
 */
export function renderKeepingFocus(template, container) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const around = /** @type {HTMLElement | null} */ (focused?.closest("main, dialog"));
  render(template, container);
  if (document.activeElement !== document.body || focused === document.body) return;
  (focused.isConnected ? focused : around)?.focus({ preventScroll: true });
}

/** All that is outside an open dialog is inert, so this is where something new can be used or read. */
export function frontmost() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}
