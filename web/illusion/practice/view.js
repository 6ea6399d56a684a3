import { html } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { icon } from "../../shell/ui/icons.js";
import { pointingHand } from "../../shell/ui/pointing-hand.js";
import { face } from "../helper/face.js";
import { imageAddress, uses } from "../pieces/aids.js";
import { arrow } from "../pieces/arrow.js";
import { card, gapName } from "../pieces/card.js";
import { colourName, ink } from "../pieces/colours.js";
import { doubtIcon } from "../pieces/doubt-icon.js";
import { breakMark, tick } from "../pieces/marks.js";
import { drag } from "./drag.js";
import "./practice.css";
import "./row.css";

/** @import {Card, Controls, Scene} from "./scene.js" */

/** A bar is full at this share. */
const FULL = 65;
const DROPS = [0, 1, 2, 3, 4];

/** @param {Scene} scene @param {Controls} controls */
export function view(scene, controls) {
  const { colour, rows, rowsDone, placer } = scene;
  const steps = Array.from(
    { length: rows },
    (_, n) => html`<i>${n < rowsDone ? tick() : null}</i>`,
  );
  return html`<div class="ill-teacher">
      ${face(scene.mood)}
      <p role="status" tabindex="-1">${scene.words}</p>
      <div class="ill-rows-done" aria-hidden="true">${steps}</div>
    </div>
    <div class="ill-lesson" ${cssVars({ "--ink-of-row": ink(colour) })}>
      ${rowsDone === rows ? prize(scene) : row(scene, controls)}
    </div>
    <div class="ill-to-hand">${toHand(scene, controls)}</div>
    <div class="ill-pointer">
      ${pointingHand()}${placer === "bot" ? html`<span class="ill-robot">${icon("bot")}</span>` : null}
    </div>`;
}

/** @param {Scene} scene */
function prize({ colour }) {
  return html`<div class="ill-prize">${face("happy")}${arrow(colour)}</div>`;
}

/** @param {Scene} scene @param {Controls} controls */
function row(scene, controls) {
  const { laid, next, chosen, placer, poured, breaks } = scene;
  const cards = [...laid];
  if (next && chosen !== null) cards.splice(chosen, 0, next);
  const at = (/** @type {number} */ slot) => cssVars({ "--at": slot - cards.length / 2 });
  const slots = repeat(
    cards,
    ({ all }) => all,
    (one, n) => html`<div class="ill-lying ${n < poured ? "poured" : ""}" ${at(n + 0.5)}>
      ${piece(scene, one, n < poured)}
      <span class="ill-glass" ${cssVars({ "--full": one.share / FULL })}>
        <b></b>${DROPS.map((drop) => html`<i ${cssVars({ "--drop": drop })}></i>`)}
      </span>
    </div>`,
  );
  const gaps = Array.from({ length: placer ? laid.length + 1 : 0 }, (_, gap) => {
    const passed = chosen === null ? 0 : (Math.sign(gap - chosen) + 1) / 2;
    const where = gapName(gap, laid.length);
    return html`<button class="ill-try ${classMap({ chosen: gap === chosen })}" ${at(gap + passed)}
      data-gap=${gap} ?inert=${placer !== "child"} @click=${() => controls.answer(gap)}
      aria-label=${gap === chosen ? t("Confirm: {where}", { where }) : where}>
      ${gap === chosen ? tick() : icon("plus")}
    </button>`;
  });
  const marks = breaks.map(
    (n) => html`<span class="ill-fall" ${at(n)}>${breakMark("ill-fall-mark")}</span>`,
  );
  return html`<svg class="ill-swell" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 46L91 22V2L100 50 91 98V78L0 54Z" />
    </svg>
    ${slots}${gaps}${marks}`;
}

/** The next card, the doubt, or the ways on. @param {Scene} scene @param {Controls} controls */
function toHand(scene, { answer, again, leave }) {
  const { next, chosen, placer } = scene;
  if (scene.rowsDone === scene.rows) {
    return html`<button class="ill-round-button" aria-label=${t("Practise again")} @click=${again}>
        ${icon("again")}
      </button>
      <button class="ill-round-button primary" aria-label=${t("Ready to play")} @click=${leave}>
        ${tick()}
      </button>`;
  }
  if (scene.canDoubt) {
    return html`<button class="ill-first-doubt" @click=${() => answer("doubt")}>
      ${doubtIcon()}<span>${t("Doubt!")}</span>
    </button>`;
  }
  const lift = (/** @type {PointerEvent} */ down) => placer === "child" && drag(down, answer);
  return next && chosen === null
    ? html`<div class="ill-to-place" @pointerdown=${lift}>${piece(scene, next, false)}</div>`
    : null;
}

/** @param {Scene} scene @param {Card} shown @param {boolean} alone */
function piece(scene, shown, alone) {
  const colour = colourName(scene.colour);
  const name = {
    little: t("A card with a little {colour}", { colour }),
    some: t("A card with some {colour}", { colour }),
    much: t("A card with a lot of {colour}", { colour }),
  }[shown.amount];
  return html`<div role="img" aria-label=${name} data-card="${scene.colour} ${shown.amount}">
    ${card(imageAddress(alone || uses("one-colour") ? shown.alone : shown.all))}
  </div>`;
}
