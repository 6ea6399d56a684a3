import { html } from "lit-html";
import { t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { callButtons, makesCalls } from "../calls/buttons.js";
import { helper } from "../helper/helper.js";
import { doubtIcon } from "../pieces/doubt-icon.js";
import { flag, trying } from "./teams.js";
import "./actions.css";

/** @typedef {import("./scene.js").Scene} Scene @typedef {import("./scene.js").Controls} Controls */

/** The moves on a device that is on turn, and the side call on the others. @param {Scene} scene @param {Controls} controls */
export function actions(scene, controls) {
  const { view, layout } = scene;
  const isOnTurn = view.mine.includes(view.game.on_turn ?? -1);
  const size = { "--pile": `${layout?.pile ?? 0}px` };
  return html`<div class="ill-actions" ?hidden=${!makesCalls(view)} ${cssVars(size)}>
    ${isOnTurn ? moveButtons(scene, controls) : callButtons(scene, controls)}
  </div>`;
}

/** Each keeps its place, so a second tap never finds another. @param {Scene} scene @param {Controls} controls */
function moveButtons(scene, { ask, choose, doubt }) {
  const { chosen, canPlace, canDoubt, doubting } = scene;
  const placing = canPlace && chosen !== null;
  return html`${helper(scene, ask)}
    <button class="primary ill-place" ?disabled=${!placing} @click=${() => choose(chosen)}>
      ${t("Place it here")}
    </button>
    <div class="ill-doubting">
      <button class="ill-doubt ${doubting ? "tried" : ""}" ?disabled=${!canDoubt} @click=${doubt}>
        ${doubtIcon()}${doubting ? t("Sure?") : t("Doubt!")}
      </button>
      ${flag(trying(scene, null))}
    </div>`;
}
