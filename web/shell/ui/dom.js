import { element as drawn } from "./render.js";

/**
 * @typedef {import("lit-html").TemplateResult | Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child
 * @typedef {Record<string, unknown> | null} Attributes `onclick` and the like take listeners,
 *   and `--name` sets a custom property. False and null leave an attribute out, except `aria-*`.
 */

/** @param {Element} element @param {Attributes} attributes @param {Child[]} children */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value == null) continue;
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name.startsWith("--")) {
      /** @type {HTMLElement} */ (element).style.setProperty(name, String(value));
    } else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else if (value) {
      element.setAttribute(name, "");
    }
  }
  element.append(...nodes(children));
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child != null && child !== false)
    .map((child) =>
      child instanceof Node ? child : typeof child === "object" ? drawn(child) : String(child),
    );
}

/**
 * @template {string} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 * @returns {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement}
 */
export function h(tag, attributes = null, ...children) {
  const element = document.createElement(tag);
  fill(element, attributes, children);
  return /** @type {never} */ (element);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function svg(tag, attributes = null, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  fill(element, attributes, children);
  return element;
}

/**
 * Replaces the children. The focus goes to the new element with the same `data-focus`.
 * @param {Element} parent @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...nodes(children));
  if (!(focused instanceof HTMLElement)) return;
  const name = CSS.escape(focused.dataset.focus ?? "");
  const heir = focused.isConnected ? focused : parent.querySelector(`[data-focus="${name}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}
