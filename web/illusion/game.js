import { t, tn } from "../shell/texts.js";
import { cover } from "./pieces/cover.js";
import { practicePicture } from "./practice/picture.js";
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
  settings: { own_cards: true },
  openOwnCards: async (table) => (await import("./own/at-table.js")).openOwnCards(table),
  cardAward: async (view, card) => (await import("./own/award.js")).cardAward(view, card),
  options: async (_, change) => (await import("./options/form.js")).optionsForm(change),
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
  extras: [
    {
      path: "practice",
      picture: practicePicture,
      title: () => t("Practice round"),
      blurb: () => t("Learn by playing. No reading needed."),
      open: async () => (await import("./practice/practice.js")).practicePage(),
    },
    {
      path: "train",
      title: () => t("Train your eye"),
      blurb: () => t("How small a difference can you see?"),
      open: async () => (await import("./training/trainer/trainer.js")).default(),
    },
    {
      path: "cards",
      title: () => t("Your own cards"),
      blurb: () => t("Paint a card, and have it measured."),
      open: async () => (await import("./own/deck-page.js")).default(),
    },
    {
      path: "daily",
      title: () => t("The daily row"),
      open: async (date) => (await import("./training/rows/daily.js")).default(date),
    },
    {
      path: "challenge",
      title: () => t("Challenge"),
      open: async (code) => (await import("./training/rows/challenge.js")).challengePage(code),
    },
    {
      path: "row",
      title: () => t("Challenge"),
      open: async (name) => (await import("./training/rows/challenge.js")).rowPage(name),
    },
    {
      path: "calendar",
      title: () => t("Past rows"),
      open: async () => (await import("./training/calendar/calendar.js")).default(),
    },
    {
      path: "endless",
      title: () => t("The endless row"),
      open: async () => (await import("./training/rows/endless.js")).default(),
    },
  ],
  today: todaysRow,
  progress: async () => (await import("./training/kept/file.js")).IN_FILE,
  errors: async () => (await import("./errors.js")).errors(),
};
