import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { plaque } from "../pieces/arrow.js";
import { colourName } from "../pieces/colours.js";
import { layOut } from "./layout.js";
import { row } from "./row.js";
import { slot } from "./slot.js";
import "./mat.css";
import "./shared-slot.css";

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
  const state = {
    wraps: !!layout && layout.lines > 1,
    shares: !!layout?.shares,
    trying: scene.tried !== null,
    seatless: !scene.view.mine.length,
  };
  return html`<div class="ill-mat ${classMap(state)}"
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
  if (scene.tried === null) return keyed(top, slot(scene, controls, top, t("Next card")));
  if (!scene.canPlace) return nothing;
  return html`<button class="ill-take-back"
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
export function measure(drawn, { game }) {
  if (!drawn.clientWidth) return null;
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (drawn.querySelector(selector));
  const sideways = drawn.closest(".ill-sideways") !== null;
  const padding = 2 * Number.parseFloat(getComputedStyle(drawn).paddingLeft);
  const width = drawn.clientWidth - padding;
  const words = part(".ill-less").offsetHeight;
  const height = drawn.clientHeight - padding - (sideways ? 0 : part(".ill-colour").offsetHeight);
  const [along, across] = sideways ? [height, width] : [width, height];
  const rail = part(".ill-rail-width").offsetWidth;
  return layOut({ along, across, sideways, rail, words }, game.row.length + 1);
}
