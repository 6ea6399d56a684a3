import { html } from "lit-html";
import { t } from "../../shell/texts.js";
import { icon } from "../../shell/ui/icons.js";
import { tick } from "../pieces/marks.js";
import "./coach.css";

/** A tick or a cross. @param {boolean} right */
export function verdict(right) {
  return html`<span class="coach-verdict ${right ? "right" : "wrong"}" role="img"
    aria-label=${right ? t("Right") : t("Wrong")}>${right ? tick() : icon("close")}</span>`;
}

/** One bead for each try, filled in as they are made. @param {boolean[]} outcomes @param {number} count */
export function beads(outcomes, count) {
  const states = [...outcomes.map((right) => (right ? "right" : "wrong")), "next"];
  const all = Array.from({ length: count }, (_, n) => html`<i class=${states[n] ?? ""}></i>`);
  return html`<span class="coach-beads" aria-hidden="true">${all}</span>`;
}
