import { errorText } from "../../shell/errors.js";
import { t } from "../../shell/texts.js";
import { errors } from "../errors.js";
import { MOST_CARDS } from "./deck.js";

/** What went wrong with a card or a deck. @param {unknown} error */
export function inWords(error) {
  if (/** @type {import("../../shell/net/api.js").Refusal} */ (error).fault?.kind === "not-text") {
    return t(
      "That file is not saved as UTF-8, as it was when Spillebord wrote it. Save it as UTF-8, and try again.",
    );
  }
  return errorText(error, {
    ...errors(),
    "game-running": t("The game has begun. Add your card when it is over."),
    "deck-full": t("A deck holds {n} cards. Save it as a file, and delete some.", {
      n: MOST_CARDS,
    }),
    "deck-unsaved": t("This browser's storage is full or blocked. Save your deck as a file."),
    "not-deck": t("That is not a deck. Pick a file that was made with “Save the deck”."),
    "newer-deck": t("That deck was saved by a newer Spillebord."),
    "unreadable-here": t("What this device has saved is damaged, or from a newer Spillebord."),
  });
}
