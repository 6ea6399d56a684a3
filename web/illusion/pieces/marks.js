import { html } from "lit-html";
import { t } from "../../shell/texts.js";
import { icon } from "../../shell/ui/icons.js";

/** In the style of the shell's icons. */
export function tick() {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M4 13l5 5L20 6" />
  </svg>`;
}

/** Where a share is less than the one before. @param {string} className */
export function breakMark(className) {
  const label = t("The row breaks here");
  return html`<span class=${className} role="img" aria-label=${label}>${icon("close")}</span>`;
}
