import { html } from "lit-html";
import { t } from "../../shell/texts.js";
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

const FLICK_PIXELS = 12;

/**
 * The middle of the table: the wheel, the top and the pile, and the tray over them.
 * @param {Display} display @param {Top} top @param {Actions} actions
 */
export function centre(display, top, actions) {
  const { view, landing, stop } = display;
  const spins = view.moves.filter((move) => move.type === "spin");
  const hasTray = trayMoves(view).length > 0;
  const spin = () => actions.play(...spins);
  return html`<div class="sv-centre ${isPointing(view) ? "sv-pointing" : ""}">
    <div class="sv-wheel-area ${hasTray || display.raid ? "sv-under-tray" : ""}">
      <div class="sv-wheel-box" tabindex="-1" @click=${pointAtPicture(display, actions)}>
        ${pile(view.game.pile)}
        ${wheelPicture(view.game.wheel, litArcs(display))}
        ${top.element}
        ${places(display, actions)}
        <button class="sv-spin" ?hidden=${!spins.length} @click=${spin} @pointerdown=${onFlick(top, spin)}>
          <span>${t("Spin!")}</span>
        </button>
      </div>
      <div class="sv-prize" aria-hidden="true" ?hidden=${!landing}>
        ${landing && html`${chipPicture(landing.colour)}+${landing.pays}`}
      </div>
      ${countdownRing(display)}
      <div class="sv-corner">
        ${hasTray || display.raid || isPointing(view) ? null : peekButton(view)}
        <button class="sv-stop" ?hidden=${!stop} @click=${stop?.act}>${stop?.words}</button>
      </div>
    </div>
    ${hasTray ? tray(display, actions) : raidScene(display)}
    ${confirmation(display, actions)}
  </div>`;
}

/** A `pointerdown` listener that sends the top the way of a flick. @param {Top} top @param {() => void} spin */
function onFlick(top, spin) {
  return (/** @type {PointerEvent} */ down) => {
    const button = /** @type {HTMLElement} */ (down.currentTarget);
    button.setPointerCapture(down.pointerId);
    button.onpointerup = (up) => {
      const [x, y] = [up.x - down.x, up.y - down.y];
      if (Math.hypot(x, y) < FLICK_PIXELS) return;
      top.heading = (Math.atan2(x, -y) * 180) / Math.PI;
      spin();
    };
  };
}

/** @param {Display} display */
function litArcs({ view, landing, picked }) {
  const place = isPointing(view) ? picked : landing;
  return place && (typeof place.arc === "number" ? [place.arc] : []);
}
