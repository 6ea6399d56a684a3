import { t } from "../shell/texts.js";
import { practicePicture } from "./practice/picture.js";
import { ENDLESS } from "./training/kept/endless.js";

/** @type {import("../shell/contract.js").Extra[]} */
export const EXTRAS = [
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
    blurb: () => t("Send a friend the same cards."),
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
    blurb: () => t("Play a day that you missed."),
    open: async () => (await import("./training/calendar/calendar.js")).default(),
  },
  {
    path: "endless",
    title: () => t("The endless row"),
    blurb: () =>
      ENDLESS.value.best ? t("Best: {n}", { n: ENDLESS.value.best }) : t("How far can you get?"),
    open: async () => (await import("./training/rows/endless.js")).default(),
  },
];
