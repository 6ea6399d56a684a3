import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { plaque } from "../pieces/arrow.js";
import { colourName } from "../pieces/colours.js";
import { layOut } from "./layout.js";
import { row } from "./row.js";
import { slot } from "./slot.js";
import "./mat.css";

/** @typedef {import("./scene.js").Scene} Scene @typedef {import("./scene.js").Controls} Controls */

/**
 * The neutral ground with the round's arrow, the row and the pile.
 * @param {Scene} scene @param {Controls} controls @param {import("../pieces/beyond.js").Beyond} beyond
 */
export function mat(scene, controls, beyond) {
  const { layout } = scene;
  const { arrow, goal, round: n, top } = scene.view.game;
  const colour = arrow ? colourName(arrow) : "";
  const round = goal === "twelve-rounds" ? t("Round {n} of 12", { n }) : t("Round {n}", { n });
  return html`<div class="ill-mat ${layout && layout.lines > 1 ? "wraps" : ""}"
    ${cssVars(layout ? sizes(layout) : {})} @pointerdown=${controls.press}>
    <div class="ill-colour">${arrow ? plaque(arrow) : nothing}</div>
    <p class="ill-round">${round}</p>
    <p class="ill-less">${t("Less {colour}", { colour })}${beyond.before}</p>
    <div class="ill-row ${layout?.scrolls ? "scrolls" : ""}" role="group"
      aria-label=${t("The row")} @scroll=${beyond.onScroll}>
      ${layout ? row(scene, controls, layout) : nothing}
    </div>
    <p class="ill-more">${t("More {colour}", { colour })}${beyond.after}</p>
    <div class="ill-next">
      <p aria-hidden="true">${top === null ? t("No cards left") : t("Next card")}</p>
      <div class="ill-pile">${pile(scene, controls)}</div>
    </div>
    <span class="ill-rail-width"></span>
  </div>`;
}

/** @param {Scene} scene @param {Controls} controls */
function pile(scene, controls) {
  const { top } = scene.view.game;
  if (top === null) return nothing;
  // An image that is given a new address shows its old picture until the new one has come.
  if (scene.chosen === null) return keyed(top, slot(scene, controls, top, t("Next card")));
  return html`<button class="ill-take-back" ?disabled=${!scene.canPlace}
    @click=${() => controls.choose(null)}>${t("Take it back")}</button>`;
}

/** @param {import("./layout.js").Layout} layout */
function sizes({ short, pitch, pile, spare, breadth, linePitch }) {
  return {
    "--card": `${short}px`,
    "--pitch": `${pitch}px`,
    "--pile": `${pile}px`,
    "--spare": `${Math.max(spare, 0)}px`,
    "--last-line": `${breadth - linePitch}px`,
  };
}

/**
 * The layout that fits a drawn mat, or null if it has no size.
 * @param {HTMLElement} drawn @param {Scene["view"]} view
 */
export function measure(drawn, { game, mine }) {
  if (!drawn.clientWidth) return null;
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (drawn.querySelector(selector));
  const sideways = drawn.closest(".ill-sideways") !== null;
  const padding = 2 * Number.parseFloat(getComputedStyle(drawn).paddingLeft);
  const width = drawn.clientWidth - padding;
  const words = sideways ? 2 * part(".ill-less").offsetHeight : part(".ill-colour").offsetHeight;
  const height = drawn.clientHeight - padding - words;
  const [along, across] = sideways ? [height, width] : [width, height];
  const rail = part(".ill-rail-width").offsetWidth;
  // A screen with no seat tries no card, and gives that room to the row.
  const spareSlots = mine.length ? 1 : 0;
  return layOut({ along, across, sideways, rail }, Math.max(game.row.length + spareSlots, 2));
}
