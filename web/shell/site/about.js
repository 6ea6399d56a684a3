import { html } from "lit-html";
import { t } from "../texts.js";

/** @param {string} relation @param {string} words */
function linked(relation, words) {
  const href = document.querySelector(`link[rel=${relation}]`)?.getAttribute("href");
  return href && html`<a href=${href} target="_blank" rel="noopener">${words}</a>`;
}

/** The front page's line on what the static site lacks. */
export function aboutSite() {
  const lack = t(
    "For more devices, or the expert on your own wheel, run Spillebord on a computer.",
  );
  return html`<p class="about-site">
    <b>${t("This device has all that it needs to play with no network.")}</b>
    ${lack} ${linked("help", t("Get it here"))} ${linked("license", t("Licences"))}
  </p>`;
}
