import { t } from "../shell/texts.js";

/** The codes of games/illusion/events.py and own/grid.py, in words. */
export function errors() {
  return {
    "no-arrow-left": t("All three arrows of that colour have been used."),
    "not-in-pile": t("That card is not in the pile."),
    "no-such-gap": t("The row has no such gap."),
    "bad-card": t("That is not a card."),
    "too-intricate": t("That card has too many small details."),
    "must-place": t("One card is not a row yet. Place the next card first."),
    "must-doubt": t("There are no cards left, so you must doubt the row."),
  };
}
