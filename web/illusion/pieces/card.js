import { percent } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { animate } from "../../shell/ui/motion.js";
import { colourName } from "./colours.js";
import { PALETTE } from "./palette.js";
import "./card.css";

const HALF_TURN_MS = 150;

/**
 * A card in its grey frame. `--card` sets its short side, and inside `.ill-sideways` it lies
 * on its side.
 * @param {string} picture The address of an image.
 * @param {string} [label] For screen readers.
 */
export function card(picture, label = "") {
  return h("span", { class: "ill-card" }, front(picture, label));
}

/**
 * @param {string} picture
 * @param {string} [label]
 */
export function front(picture, label = "") {
  return h("img", { src: picture, alt: label, draggable: "false" });
}

/**
 * A back that gives one colour's share.
 * @param {import("../view.js").Colour} colour
 * @param {number} share In whole percent.
 */
export function back(colour, share) {
  const side = h(
    "span",
    { class: "ill-back" },
    h("b", {}, percent(share / 100)),
    colourName(colour),
  );
  side.style.setProperty("--ink-of-round", PALETTE[colour]);
  return side;
}

/**
 * Turns a card over.
 * @param {HTMLElement} turned
 * @param {HTMLElement} side A `front` or a `back`.
 */
export async function turn(turned, side) {
  const tilted = (/** @type {number} */ degrees) => ({
    transform: `perspective(60rem) rotateY(${degrees}deg)`,
  });
  await animate(turned, [tilted(0), tilted(90)], { duration: HALF_TURN_MS, easing: "ease-in" });
  turned.replaceChildren(side);
  await animate(turned, [tilted(-90), tilted(0)], { duration: HALF_TURN_MS, easing: "ease-out" });
}
