import { t, tn } from "../shell/texts.js";
import { cover } from "./pieces/cover.js";
import { todaysRow } from "./today/today.js";
import "./tokens.css";

/** @type {import("../shell/contract.js").GamePage} */
export default {
  title: "Illusion",
  tagline: () => t("How much red is on that card? Trust your eyes, or doubt the row."),
  credit: () => t("A game by Wolfgang Warsch"),
  cover,
  starterQuestion: () => t("Who is the most colourful?"),
  score: (points) => tn("{n} arrow", "{n} arrows", points),
  trophy: async () => (await import("./pieces/trophy.js")).trophy(),
  honours: async (view) => (await import("./calls/sharpest.js")).sharpestEye(view),
  settings: { own_cards: true, clear_for_child: true },
  forChild: () =>
    t("The cards are easy to tell apart, and the child can ask a helper once a round."),
  openOwnCards: async (table) => (await import("./own/at-table.js")).openOwnCards(table),
  cardAward: async (view, card) => (await import("./own/award.js")).cardAward(view, card),
  options: async (change) => (await import("./options/form.js")).optionsForm(change),
  awards: async () => (await import("./awards.js")).word,
  summary: async (options, settings) =>
    (await import("./options/options.js")).summed(options, settings),
  board: async (connection) => new (await import("./board/board.js")).Board(connection),
  rules: async () => (await import("./rules/rules.js")).rules(),
  review: async (reviewed) =>
    (await import("./review/review.js")).default(/** @type {never} */ (reviewed)),
  aids: {
    patterns: () => t("Give each colour a pattern"),
    "one-colour": () => t("Show only the round's colour"),
  },
  extras: async () => (await import("./extras.js")).EXTRAS,
  today: todaysRow,
  progress: async () => (await import("./training/kept/file.js")).IN_FILE,
  errors: async () => (await import("./errors.js")).errors(),
};
