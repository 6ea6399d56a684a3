import { html } from "lit-html";
import { openDialog } from "../../shell/ui/dialog.js";
import { card } from "./card.js";

/** @param {string} picture @param {string} title */
export function enlarge(picture, title) {
  const close = () => dialog.close();
  const large = html`<div class="ill-large" @click=${close}>${card(picture)}</div>`;
  const dialog = openDialog(title, large);
}
