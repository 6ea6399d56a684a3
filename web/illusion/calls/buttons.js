import { html } from "lit-html";
import { t, tn } from "../../shell/texts.js";
import { tick } from "../pieces/marks.js";
import "./buttons.css";

/** A screen this wide that cannot be touched is one that the room looks at. */
const TV_WIDTH = 900;

/** Whether this device is a person's own, and not the TV. @param {import("../view.js").IllusionView} view */
export function makesCalls({ mine, tv, people, device }) {
  if (mine.length) return true;
  if (tv) return false;
  const waits = people.some((person) => person.device === device);
  return waits || navigator.maxTouchPoints > 0 || innerWidth < TV_WIDTH;
}

/**
 * The side call of someone who is not on turn.
 * @param {import("../board/scene.js").Scene} scene @param {import("../board/scene.js").Controls} controls
 */
export function callButtons({ view, myCall }, { call }) {
  /** @param {boolean} sound @param {string} words */
  const answer = (sound, words) => html`<button class=${sound ? "sound" : "broken"}
    aria-pressed=${myCall === sound} @click=${() => call(sound)}>
    ${thumb()}<span>${words}</span><i>${tick()}</i>
  </button>`;
  const asked = view.can_call ? t("Is the row right?") : t("Soon you can guess too");
  return html`<div class="ill-call" role="group" aria-labelledby="ill-call-question">
    <p id="ill-call-question"><b>${asked}</b></p>
    ${view.can_call ? [answer(true, t("Yes")), answer(false, t("No"))] : null}
  </div>`;
}

/** How many have called the row as it lies, but not who, or what. @param {number} [called] */
export function callCount(called) {
  if (!called) return null;
  const words = tn("{n} has guessed", "{n} have guessed", called);
  return html`<p class="ill-called" role="img" aria-label=${words} title=${words}>
    <i>${thumb()}<span class="broken">${thumb()}</span></i><b>${called}</b><em>${words}</em>
  </p>`;
}

function thumb() {
  return html`<svg class="ill-thumb" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M7.5 11c2.5-2 3.5-4.5 4-8 3 0 3.5 3 2.5 6.5h5.5c1.7 0 2.5 1.3 2.2 2.7l-1.5 6.5c-.3 1.4-1.2 2.3-2.7 2.3h-10z" />
    <rect x="2" y="10.5" width="5.5" height="11" rx="1.2" />
  </svg>`;
}
