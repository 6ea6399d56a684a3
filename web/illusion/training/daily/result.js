import { html, nothing } from "lit-html";
import { FRONT } from "../../../shell/navigation.js";
import { t } from "../../../shell/texts.js";
import { copyText } from "../../../shell/ui/clipboard.js";
import { cheer } from "../../../shell/ui/confetti.js";
import { button } from "../../../shell/ui/controls.js";
import { openDialog, renderDialog } from "../../../shell/ui/dialog.js";
import { verdict } from "../../coach/verdict.js";
import { colourName } from "../../pieces/colours.js";
import { chimes } from "../chimes.js";
import { dateInWords, today } from "../dates.js";
import "./result.css";

/**
 * @typedef {object} Result
 * @property {string} date
 * @property {import("../../view.js").Colour} colour
 * @property {boolean[]} outcomes
 * @property {boolean} aided
 * @property {boolean} late
 * @property {number} days In a row, today included.
 */

/** @param {boolean[]} outcomes */
export function score(outcomes) {
  return t("{n} of {count} right", { n: outcomes.filter(Boolean).length, count: outcomes.length });
}

/** It gives no card away. @param {Result} result */
function asText({ date, colour, outcomes, aided, late }) {
  const lines = [
    ["Illusion", t("The daily row")],
    [dateInWords(date, { dateStyle: "long" }), colourName(colour)],
    [outcomes.map((right) => (right ? "✅" : "❌")).join("")],
    [score(outcomes), aided && t("One colour"), late && t("Played after its day.")].filter(Boolean),
    [`${FRONT}#/illusion/daily${date < today() ? `/${date}` : ""}`],
  ];
  return lines.map((parts) => parts.join(" · ")).join("\n");
}

/** @param {Result} result */
export function openResult(result) {
  const { outcomes, days } = result;
  const streak = html`<p>${t("You have played {n} days in a row.", { n: days })}</p>`;
  const content = (told = "") => html`<div class="daily-result">
    <p class="daily-verdicts">${outcomes.map(verdict)}</p>
    <h3>${outcomes.every(Boolean) ? t("A perfect row!") : score(outcomes)}</h3>
    ${days > 1 ? streak : nothing}
    <p class="daily-text">${asText(result)}</p>
    ${button(t("Copy the result"), share, { class: "primary coach-go" })}
    <p role="status">${told}</p>
  </div>`;
  const share = async () => {
    const copied = await copyText(/** @type {HTMLElement} */ (dialog.querySelector(".daily-text")));
    const told = copied
      ? t("Copied. Paste it into a message.")
      : t("The text is selected. Copy it from here.");
    renderDialog(content(told), dialog);
  };
  const dialog = openDialog(t("The daily row"), content());
  if (outcomes.every(Boolean)) cheer(dialog);
  else chimes.finished();
}
