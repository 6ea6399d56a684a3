import { html } from "lit-html";
import { element } from "./render.js";

const KEPT_MS = 60000;

/** For a file's name, as in 2026-12-24. */
export const today = () => new Date().toLocaleDateString("sv");

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  element(html`<a href=${href} download=${name}></a>`).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
