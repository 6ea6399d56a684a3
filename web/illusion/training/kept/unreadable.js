import { html, nothing } from "lit-html";
import { t } from "../../../shell/texts.js";
import { isReadable } from "./parts.js";

/** Says so, when nothing that is played now will be kept. */
export function unreadableNote() {
  if (isReadable()) return nothing;
  const text = t(
    "Your saved progress is damaged, or from a newer Spillebord. It is left as it is, so nothing new is saved.",
  );
  return html`<p class="panel">${text}</p>`;
}
