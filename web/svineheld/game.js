import { html } from "lit-html";
import { t, tn } from "../shell/texts.js";
import { fetched } from "../shell/ui/picture.js";
import cover from "./pieces/cover.svg";
import { tieBreakWords } from "./tie-break.js";

/** @type {import("../shell/contract.js").GamePage} */
export default {
  title: "Svineheld",
  tagline: () => t("Bet on the top and win a whole pig."),
  credit: () => t("A game by Wolfgang Riedesser"),
  cover: () => html`<img ${fetched(cover)} alt="">`,
  settings: { pace: "auto", blind_bots: true },
  forChild: () => t("The top waits until everyone has thrown, unless you choose Lively."),
  sequel: (options) =>
    options.act === 1 ? { label: t("Play act 2"), options: { ...options, act: 2 } } : undefined,
  printChoices: async () => (await import("./options/wheel-choices.js")).printChoices(),
  printsAlike: true,
  starterQuestion: () => t("Who has the smallest ears?"),
  score: (points) => tn("{n} part", "{n} parts", points),
  tieBreak: (game) => tieBreakWords(/** @type {import("./view.js").Game} */ (game).tie_break),
  trophy: async () => (await import("./pieces/pig.js")).trophy(),
  awards: async () => (await import("./awards.js")).word,
  summary: async (options, settings) =>
    (await import("./options/options.js")).summary(options, settings),
  options: async (change) => (await import("./options/form.js")).optionsForm(change),
  board: async (connection) => (await import("./board/board.js")).default(connection),
  rules: async () => (await import("./rules/rules.js")).default(),
  review: async (reviewed) =>
    (await import("./review/review.js")).default(/** @type {never} */ (reviewed)),
  extras: async () => (await import("./extras.js")).EXTRAS,
  progress: async () => (await import("./progress.js")).PARTS,
  errors: async () => (await import("./errors.js")).errorWords(),
};
