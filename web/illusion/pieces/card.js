import { html } from "lit-html";
import { t } from "../../shell/texts.js";
import { animate } from "../../shell/ui/motion.js";
import { fetched } from "../../shell/ui/picture.js";
import "./card.css";

export const TURN_MS = 300;
/** The other side is shown at the moment when the card stands on its edge. */
const TURN = {
  transform: [0, 90, -90, 0].map((degrees) => `perspective(60rem) rotateY(${degrees}deg)`),
  offset: [0, 0.5, 0.5, 1],
};

/**
 * A card in its grey frame. `--card` sets its short side, and inside `.ill-sideways` it lies
 * on its side.
 * @param {string} picture The address of an image.
 * @param {unknown} [over] What lies on the picture, such as an `otherSide`.
 */
export function card(picture, over) {
  return html`<span class="ill-card"><img ${fetched(picture)} alt="" draggable="false">${over}</span>`;
}

/** What `turn` brings up. @param {string} picture */
export function otherSide(picture) {
  return html`<img class="ill-other-side" ${fetched(picture)} alt="" draggable="false">`;
}

/**
 * Turns a card over to the `otherSide` that the style sheet shows, with no layout.
 * @param {Element} turned
 */
export function turn(turned) {
  const side = /** @type {Element} */ (turned.querySelector(".ill-other-side"));
  const timing = { duration: TURN_MS, easing: "ease-in-out" };
  animate(turned, TURN, timing);
  animate(side, { opacity: [0, 0, 1, 1], offset: TURN.offset }, timing);
}

/** @param {number} at @param {number} count */
export function cardName(at, count) {
  return t("Card {n} of {count}", { n: at + 1, count });
}

/** @param {number} at @param {number} cards */
export function gapName(at, cards) {
  if (at === 0) return t("First in the row");
  if (at === cards) return t("Last in the row");
  return t("Between cards {before} and {after}", { before: at, after: at + 1 });
}
