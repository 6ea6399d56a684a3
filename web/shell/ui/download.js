import { html } from "lit-html";
import { element } from "./render.js";

const KEPT_MS = 60000;

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  element(html`<a href=${href} download=${name}></a>`).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
