import { html } from "lit-html";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { renderDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";
import "./letters.css";

/** Those of a table's code. */
const LETTERS = [..."BCDFGHJKLMPRSTVXZ"];

/** Spells a code with arrows and OK, and sends its field's form. @param {HTMLInputElement} field */
export function openLetters(field) {
  let code = "";
  const spell = (/** @type {string} */ next) => {
    code = next;
    renderDialog(template(), dialog);
  };
  const join = () => {
    dialog.close();
    field.value = code;
    field.form?.requestSubmit();
    // So that OK opens the letters again after a wrong code.
    field.value = "";
  };
  const letter = (/** @type {string} */ text) =>
    html`<button type="button" @click=${() => spell(code + text)}>${text}</button>`;
  const template = () => html`<div class="stack">
    <output class="spelled" translate="no">${code}</output>
    <div class="letters" translate="no">
      ${LETTERS.map(letter)}
      <button type="button" aria-label=${t("Rub out a letter")} @click=${() => spell(code.slice(0, -1))}>${icon("back")}</button>
    </div>
    ${button(t("Join"), join, { class: "primary large" })}
  </div>`;
  const dialog = openSheet(t("Spell the table's code"), null);
  spell("");
  /** @type {HTMLElement} */ (dialog.querySelector(".letters button")).focus();
}
