import { animate } from "../../shell/ui/motion.js";
import { glide } from "../pieces/glide.js";

/** @typedef {import("./scene.js").Scene} Scene */

export const TRY_MS = 220;
const PLACE_MS = 650;
const DEAL = { transform: ["translateY(-12%) scale(1.12)", "none"], opacity: [0, 1] };

/**
 * Slides the cards from one scene's places to the next one's, which is drawn, and deals new ones.
 * @param {Element} mat @param {Parameters<typeof glide>[1]} places
 * @param {Scene | undefined} from @param {Scene} to
 */
export function slideCards(mat, places, from, to) {
  const { row, top } = to.view.game;
  const placed = row.find(({ card }) => card === from?.view.game.top);
  const fromPile = placed && from?.tried === null;
  const tried = to.tried !== null && to.tried !== from?.tried;
  mat
    .querySelector(`[data-card="${tried ? top : placed?.card}"]:not(.lifted)`)
    ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const gliding = glide(mat, places, fromPile ? PLACE_MS : TRY_MS);
  const delay = fromPile ? PLACE_MS / 2 : 0;
  const dealing = [...mat.querySelectorAll("button")]
    .filter(({ dataset }) => dataset.card && !places.has(dataset.card))
    .map(({ children }) => animate(children[0], DEAL, { delay, fill: "backwards" }));
  return Promise.all([gliding, ...dealing]);
}
