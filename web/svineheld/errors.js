import { t } from "../shell/texts.js";

export function errorWords() {
  return {
    "needs-server": t(
      "With your own wheel, the expert and the review need Spillebord on a computer.",
    ),
    "part-does-not-fit": t("That part does not fit. Take one that the pig lacks."),
    "chip-is-hidden": t("That chip lies face down. Throw one of the other three."),
    "no-such-arc": t("The wheel has no such arc."),
    "neighbour-lacks-part": t("Your neighbour does not have that part."),
    "bad-wheel": t("That is not a wheel."),
    "bad-arc-count": t("A wheel needs exactly 12 arcs."),
    "bad-payout": t("An arc pays from 1 to 8 parts."),
    "bad-unclear": t("In a file, the chance of no clear arc is from 0 to 0.9. Write 14% as 0.14."),
  };
}
