import { animate } from "../../shell/ui/motion.js";

/** Where each card under `parent` is now, by its number. @param {Element} parent */
export function places(parent) {
  return new Map(cardsIn(parent).map((card) => [card.dataset.card, card.getBoundingClientRect()]));
}

/**
 * Moves each card under `parent` from where it was to where it is.
 * @param {Element} parent @param {ReturnType<typeof places>} before @param {number} duration
 */
export function glide(parent, before, duration) {
  const cards = cardsIn(parent);
  for (const motion of cards.flatMap((card) => card.getAnimations())) motion.cancel();
  const after = places(parent);
  const motions = cards.map((card) => {
    const [from, to] = [before, after].map((boxes) => boxes.get(card.dataset.card));
    if (!from?.width || !to?.width) return null;
    const [x, y, scale] = [from.x - to.x, from.y - to.y, from.width / to.width];
    if (!x && !y && scale === 1) return null;
    const transform = [`translate(${x}px, ${y}px) scale(${scale})`, "none"];
    return animate(card, { transform }, { duration, easing: "cubic-bezier(0.4, 0, 0.2, 1)" });
  });
  return Promise.all(motions);
}

/** @param {Element} parent */
function cardsIn(parent) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("[data-card]")]);
}
