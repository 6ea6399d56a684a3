import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { chipPicture } from "../pieces/chip.js";
import { ARC_DEGREES, pointAt } from "../pieces/wheel.js";
import { presets } from "../presets.js";
import { moveWords, pressed, triersLabel } from "./tries.js";

/** @import {GameView, Move} from "../view.js" */
/** @import {Actions, Display} from "./display.js" */

const RADIUS_PERCENT = 36;

/** Whether this device is to say where a real top lies. @param {GameView} view */
export function isPointing({ moves }) {
  return moves[0]?.type === "land";
}

/** A `click` listener for the wheel's picture, whose purple ground is "between two arcs". @param {Display} display @param {Actions} actions */
export function pointAtPicture({ view }, { choose }) {
  return (/** @type {{target: Element}} */ { target }) => {
    if (!isPointing(view) || !target.closest(".sv-wheel")) return;
    const arc = target.closest("[data-arc]")?.getAttribute("data-arc");
    choose(...view.moves.filter((move) => move.arc === (arc ? Number(arc) : null)));
  };
}

/** A radio button on each arc, and one in the middle for none. @param {Display} display @param {Actions} actions */
export function places(display, { choose }) {
  const { view } = display;
  if (!isPointing(view)) return nothing;
  /** @param {Move} move */
  const place = (move) => {
    const [arc, words] = [move.arc ?? null, moveWords(view, move)];
    const { x, y } = arc === null ? { x: 0, y: 0 } : pointAt(arc * ARC_DEGREES, RADIUS_PERCENT);
    return html`<span class=${arc === null ? "sv-between" : nothing} ${cssVars({ "--x": `${x}%`, "--y": `${y}%` })}>
      <input
        type="radio"
        name="landing"
        aria-label=${arc === null ? words : t("Arc {number}: {words}", { number: arc + 1, words })}
        .checked=${live(pressed(display, move) === true)}
        @change=${() => choose(move)}
      >${triersLabel(display, move)}
    </span>`;
  };
  return html`<div class="sv-places" role="radiogroup" aria-label=${t("Where did the top stop?")}>
    ${view.moves.map(place)}
  </div>`;
}

/** Under the wheel: what has been pointed at, to confirm. @param {Display} display @param {Actions} actions */
export function confirmation({ view, picked }, { play, spinOn }) {
  if (!isPointing(view)) return nothing;
  const { colour } = view.game.wheel.arcs[picked?.arc ?? -1] ?? presets().no_clear_arc;
  const words = picked
    ? html`${chipPicture(colour)}${t("Confirm: {words}", { words: moveWords(view, picked) })}`
    : t("Point at the wheel");
  return html`<div class="sv-confirmation">
    ${view.game.waiting.length ? html`<button @click=${spinOn}>${t("It still spins")}</button>` : nothing}
    <button class="primary" aria-disabled=${!picked} @click=${() => picked && play(picked)}>${words}</button>
  </div>`;
}
