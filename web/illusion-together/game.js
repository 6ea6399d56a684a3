import illusion from "../illusion/game.js";
import { t, tn } from "../shell/texts.js";
import { cover } from "./cover.js";

/** @type {import("../shell/contract.js").GamePage} */
export default {
  title: "Illusion together",
  tagline: () => t("Our own game: everyone answers at once. For 2 to 40."),
  credit: () => t("Our own game with Illusion's cards, not the printed game"),
  cover,
  score: (points) => tn("{n} point", "{n} points", points),
  trophy: illusion.trophy,
  settings: { own_cards: true },
  openOwnCards: illusion.openOwnCards,
  cardAward: illusion.cardAward,
  options: async (change) => (await import("./options/form.js")).optionsForm(change),
  awards: async () => (await import("./awards.js")).word,
  summary: async (options, settings) =>
    (await import("./options/options.js")).summed(/** @type {never} */ ({ options, settings })),
  board: async (connection) => new (await import("./board/board.js")).Board(connection),
  rules: async () => (await import("./rules/rules.js")).rules(),
  review: async (reviewed) =>
    (await import("./review/review.js")).reviewPage(/** @type {never} */ (reviewed)),
  aids: illusion.aids,
  errors: async () => (await import("./errors.js")).errors(),
};
