import { t } from "../shell/texts.js";
import { practicePicture } from "./alone/picture.js";

/** @type {import("../shell/contract.js").Extra[]} */
export const EXTRAS = [
  {
    path: "practice",
    picture: practicePicture,
    title: () => t("Practice round"),
    blurb: () => t("Learn by playing. No reading needed."),
    open: async () => (await import("./alone/practice.js")).practicePage(),
  },
  {
    path: "top",
    title: () => t("Just the top"),
    blurb: () => t("For a box that has lost its top."),
    open: async () => (await import("./alone/top-page.js")).topPage(),
  },
];
