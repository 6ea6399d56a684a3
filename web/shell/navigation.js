import { html, nothing } from "lit-html";

/** The front page's address, wherever a proxy has put it. */
export const FRONT = document.baseURI;
document.querySelector("base")?.setAttribute("href", FRONT);

/** Draws the page of the present address anew. */
export function revisit() {
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Goes there without a reload, which would lock the sound again. @param {string} path */
export function go(path) {
  history.pushState(null, "", new URL(path, FRONT));
  revisit();
}

/** @param {string} href @param {unknown} content @param {{class: string, "aria-label"?: string}} look */
export function link(href, content, look) {
  const follow = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href);
  };
  return html`<a href=${href} class=${look.class} aria-label=${look["aria-label"] ?? nothing} @click=${follow}>${content}</a>`;
}

/** A code as the server spells it. @param {string} typed */
export function plainCode(typed) {
  return typed.replace(/[\s-]/g, "").toUpperCase();
}

/** @param {string} code */
export function tablePath(code) {
  return `t/${encodeURIComponent(code)}`;
}
