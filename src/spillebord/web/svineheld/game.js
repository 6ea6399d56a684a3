import { h } from "../shell/dom.js";
import { t, tn } from "../shell/texts.js";

/** @type {import("../shell/contract.js").GamePage} */
export default {
  title: "Svineheld",
  tagline: () => t("Bet on the top and win a whole pig."),
  credit: () => t("A game by Wolfgang Riedesser"),
  cover: () => h("img", { src: import.meta.resolve("./cover.svg"), alt: "" }),
  starterQuestion: () => t("Who has the smallest ears?"),
  score: (points) => tn("{n} part", "{n} parts", points),
  trophy: async () => (await import("./pig.js")).trophy(),
  options: async (facts, change) => (await import("./options.js")).default(facts, change),
  board: async (line) => (await import("./board.js")).default(line),
  rules: async () => (await import("./rules.js")).default(),
  review: async (reviewed) =>
    (await import("./review/review.js")).default(/** @type {never} */ (reviewed)),
  aids: {},
  extras: [],
  errors: async () => (await import("./errors.js")).errorWords(),
};
