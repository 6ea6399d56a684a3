import { html } from "lit-html";
import { t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { face } from "./face.js";
import { speak } from "./voice.js";
import "./helper.css";

/**
 * The helper's place, which keeps its size. Its face is a button while a gap can be asked about,
 * and the answer while the card lies in that gap. The status has the answer in words.
 * @param {import("../board/scene.js").Scene} scene @param {() => unknown} ask
 */
export function helper({ view, chosen, canPlace }, ask) {
  if (!view.mine.some((seat) => view.seats[seat].helper)) return null;
  const { advice } = view;
  const canAsk = canPlace && chosen !== null && view.can_ask?.includes(view.game.on_turn ?? -1);
  const label = t("Ask the helper");
  const button = html`<button class="ill-ask" aria-label=${label} title=${label} @click=${ask}>
    ${face("asking")}
  </button>`;
  const answer =
    advice && advice.move.at === chosen
      ? html`<div class="ill-advice">${face(advice.looks_right ? "happy" : "doubtful")}</div>`
      : null;
  return html`<div class="ill-helper">${canAsk ? button : answer}</div>`;
}

/** @param {{looks_right: boolean}} advice @param {string | null} words Null if the card has moved on. */
export function tellAdvice(advice, words) {
  if (words === null) return;
  announce(words);
  speak(advice.looks_right);
}
