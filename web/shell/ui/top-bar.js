import { html } from "lit-html";
import { link } from "../navigation.js";
import { t } from "../texts.js";
import { icon } from "./icons.js";
import { element } from "./render.js";
import { nameTab } from "./tab.js";

/** @param {string} title @param {unknown[]} controls */
export function topBar(title, ...controls) {
  nameTab(title);
  const home = link("./", icon("home"), { class: "button quiet", "aria-label": t("Front page") });
  return html`<header class="top-bar">${home}<h1>${title}</h1>${controls}</header>`;
}

/** A page that says why one cannot go on here, and offers ways on. @param {string} text @param {unknown[]} ways */
export function messagePage(text, ...ways) {
  const look = ways.length ? "button quiet" : "button primary";
  return element(html`<div class="screen">
    ${topBar("Spillebord")}
    <main class="centred" tabindex="-1">
      <div class="panel card">
        <h2>${text}</h2>
        ${ways}${link("./", [icon("home"), t("Front page")], { class: look })}
      </div>
    </main>
  </div>`);
}
