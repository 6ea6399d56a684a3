import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { language, t } from "../../shell/texts.js";
import { chipPicture } from "../pieces/chip.js";
import { wheelPicture } from "../pieces/wheel.js";
import { countdownRing } from "./countdown.js";
import { peekButton } from "./peek.js";
import { pile } from "./pile.js";
import { confirmation, isPointing, places, pointAtPicture } from "./pointing.js";
import { raidScene } from "./raid.js";
import { tray, trayMoves } from "./tray.js";

/** @import {Top} from "../pieces/top.js" */
/** @import {Actions, Display} from "./display.js" */

/**
 * The middle of the table: the wheel, the top and the pile, and the tray over them.
 * @param {Display} display @param {Top} top @param {Actions} actions
 */
export function centre(display, top, actions) {
  const { view, landing, stop } = display;
  const spins = view.moves.filter((move) => move.type === "spin");
  const hasTray = trayMoves(view).length > 0;
  const lit = litArcs(display);
  const spin = () => actions.play(...spins);
  return html`<div class="sv-centre ${isPointing(view) ? "sv-pointing" : ""}">
    <div class="sv-wheel-area ${hasTray || display.raid ? "sv-under-tray" : ""}">
      <div class="sv-wheel-box" tabindex="-1" @click=${pointAtPicture(display, actions)}>
        ${guard([language(), ...Object.values(view.game.pile)], () => pile(view.game.pile))}
        ${guard([language(), JSON.stringify(lit)], () => wheelPicture(view.game.wheel, lit))}
        ${top.element}
        ${places(display, actions)}
        <button class="sv-spin" ?hidden=${!spins.length} @click=${spin} @pointerdown=${top.onFlick(spin)}>
          <span>${t("Spin!")}</span>
        </button>
      </div>
      <div class="sv-prize" aria-hidden="true" ?hidden=${!landing}>
        ${landing && html`${chipPicture(landing.colour)}+${landing.pays}`}
      </div>
      ${countdownRing(display)}
      <div class="sv-corner">
        ${hasTray || display.raid || isPointing(view) ? null : peekButton(view)}
        ${hasTray || display.raid || isPointing(view) || stop ? null : chancesButton(display, actions)}
        <button class="sv-stop" ?hidden=${!stop} @click=${stop?.act}>${stop?.words}</button>
      </div>
    </div>
    ${hasTray ? tray(display, actions) : raidScene(display)}
    ${confirmation(display, actions)}
  </div>`;
}

/** @param {Display} display @param {Actions} actions */
function chancesButton({ view, showsChances }, { showChances }) {
  if (!view.mine.length || view.result) return null;
  const label = t("Show the chips' chances");
  return html`<button class="quiet sv-chances-button" aria-label=${label} title=${label}
    aria-pressed=${showsChances} @click=${() => showChances(!showsChances)}>%</button>`;
}

/** @param {Display} display */
function litArcs({ view, landing, picked }) {
  const place = isPointing(view) ? picked : landing;
  return place && (typeof place.arc === "number" ? [place.arc] : []);
}
