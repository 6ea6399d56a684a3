import { html } from "lit-html";
import { t } from "../texts.js";

/** In the place of what the static site lacks for a table's options. @param {import("../net/table.js").Table} table */
export function unpreparedNote(table) {
  if (!table.unprepared) return null;
  const words = t(
    "With these options, the expert, the review and printing need Spillebord on a computer.",
  );
  return html`<p class="note unprepared">${words}</p>`;
}
