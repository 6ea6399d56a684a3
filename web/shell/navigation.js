import { h } from "./ui/dom.js";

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

/** @param {string} href @param {import("./ui/dom.js").Attributes} attributes @param {import("./ui/dom.js").Child[]} children */
export function link(href, attributes, ...children) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href);
  };
  return h("a", { href, onclick, ...attributes }, ...children);
}

/** A code as the server spells it. @param {string} typed */
export function plainCode(typed) {
  return typed.replace(/[\s-]/g, "").toUpperCase();
}

/** @param {string} code */
export function tablePath(code) {
  return `t/${encodeURIComponent(code)}`;
}
