import { t } from "../shell/texts.js";

export function errorWords() {
  return {
    "part-does-not-fit": t("That part does not fit. Take one that the pig lacks."),
    "chip-is-hidden": t("That chip lies face down. Throw one of the other three."),
    "no-such-arc": t("The wheel has no such arc."),
    "neighbour-lacks-part": t("Your neighbour does not have that part."),
    "bad-wheel": t(
      "That is not a wheel. Each arc needs a payout, and red, yellow, blue or purple.",
    ),
    "bad-arc-count": t("A wheel needs exactly 12 arcs."),
    "bad-payout": t("An arc pays from 1 to 8 parts."),
    "bad-unclear": t("The chance of landing between two arcs must be from 0 to 90 in a hundred."),
  };
}
