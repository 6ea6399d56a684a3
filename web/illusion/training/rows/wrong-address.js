import { html } from "lit-html";
import { link } from "../../../shell/navigation.js";
import { t } from "../../../shell/texts.js";
import "./result.css";

/** In place of a row. @param {string} words */
export function wrongAddress(words) {
  return html`<div class="panel daily-result daily-alone">
    <p role="alert">${words}</p>
    ${link("#/illusion/daily", t("Play today's row"), { class: "button primary" })}
  </div>`;
}
