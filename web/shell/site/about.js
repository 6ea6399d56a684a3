import site from "built:site";
import { html } from "lit-html";
import { t } from "../texts.js";
import { engine } from "./engine.js";

/** @param {string} relation @param {string} words */
function linked(relation, words) {
  const href = document.querySelector(`link[rel=${relation}]`)?.getAttribute("href");
  return href && html`<a href=${href} target="_blank" rel="noopener">${words}</a>`;
}

/** The front page's lines on what the static site has, and on what it lacks. */
export function aboutSite() {
  const lack = site.relays.length
    ? t("For the expert on your own wheel, run Spillebord on a computer.")
    : t("For more devices, or the expert on your own wheel, run Spillebord on a computer.");
  // Only a browser's tab on iOS says false.
  const mayGetIcon = /** @type {{standalone?: boolean}} */ (navigator).standalone === false;
  const icon = t(
    "An icon on the home screen starts empty. Open it once while you are online, and bring your progress along as a file, from Settings.",
  );
  const more = html`<p>${lack} ${linked("help", t("Get it here"))} ${linked("license", t("Licences"))}</p>`;
  return html`<div class="about-site">
    <b>${t("This device has all that it needs to play with no network.")}</b>
    ${site.relays.length ? html`<button class="quiet" @click=${() => engine.start()}>${t("Get ready to play with no network")}</button>` : null}
    ${mayGetIcon ? html`<span>${icon}</span>` : null}
    <details class="fold"><summary>${t("About this site")}</summary>${more}</details>
  </div>`;
}
