import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { card } from "../../illusion/pieces/card.js";
import { colourName, ink } from "../../illusion/pieces/colours.js";
import { enlarge } from "../../illusion/pieces/enlarge.js";
import { list, percent, t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { gaps } from "./gaps.js";
import { hundred } from "./hundred.js";
import { numberLine } from "./number-line.js";
import { isKnown } from "./verdict.js";
import "./mat.css";

/** @import {Scene} from "./scene.js" */

/** The card that is out, its hundred squares, and the row. @param {Scene} scene */
export function mat(scene) {
  const { question, row, arrow, measured } = scene;
  const places = question === "gap" ? row.length + 1 : row.length;
  const look = cssVars({ "--colour": ink(arrow), "--places": places });
  return html`<div class="tg-mat" data-question=${question} data-step=${measured?.step ?? "asking"} ${look}>
    <div class="tg-focus">${keyed(scene.card, cardOut(scene))}${hundred(scene)}</div>
    <div class="tg-line">
      ${question === "share" && measured && isKnown(measured.step) ? numberLine(scene, measured.measuring) : [question === "gap" ? gaps(scene) : caption(scene), rowOf(scene)]}
    </div>
  </div>`;
}

/** @param {Scene} scene */
function cardOut({ card: number, picture, measured, signature }) {
  const [name, address] = [t("The new card"), picture(number)];
  const alone = measured
    ? html`<span class="tg-alone">${card(picture(number, true), signature)}</span>`
    : null;
  return html`<button class="ill-slot tg-out" data-card=${number} aria-label=${name}
    @click=${() => enlarge(address, name)}>${card(address)}${alone}</button>`;
}

/** A word on the row, or what teammates would guess. @param {Scene} scene */
function caption({ tries = [] }) {
  const mates = tries.map(({ name, answer }) => `${name}: ${percent(answer / 100)}`);
  return html`<div class="tg-caption">
    ${mates.length ? html`<bdi class="tg-try" translate="no">${list(mates)}</bdi>` : t("Compare it with these")}
  </div>`;
}

/** @param {Scene} scene */
function rowOf({ row, arrow, picture }) {
  const item = (/** @type {Scene["row"][number]} */ { card: number, share }) => {
    const words = { share: percent(share / 100), colour: colourName(arrow) };
    const name = t("A card with {share} {colour}", words);
    return html`<li>
      <button class="ill-slot" data-card=${number} aria-label=${name}
        @click=${() => enlarge(picture(number), name)}>${card(picture(number))}</button>
      <b aria-hidden="true">${words.share}</b>
    </li>`;
  };
  return html`<ol class="tg-row" aria-label=${t("The row")}>
    ${repeat(row, (shown) => shown.card, item)}
  </ol>`;
}
