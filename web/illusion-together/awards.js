import { twoCards, word as wordIllusion } from "../illusion/awards.js";
import { colourName } from "../illusion/pieces/colours.js";
import { percent, t } from "../shell/texts.js";

/** @import {Award, View, Worded} from "../shell/contract.js" */

/** @param {Award["facts"]} facts */
function guessed(facts) {
  const colour = /** @type {import("../illusion/view.js").Colour} */ (facts.colour);
  const [guess, share] = [facts.guess, facts.share].map((part) => percent(Number(part) / 100));
  const values = { guess, share, colour: colourName(colour) };
  const words = t("Guessed {guess} {colour}, and it was {share}.", values);
  return { words, picture: twoCards(colour) };
}

/** @param {Award} award @param {View} view @returns {Worded | undefined} */
export function word(award, view) {
  const { kind, facts } = award;
  const run = t("Placed {cards} cards right in a row.", facts);
  switch (kind) {
    case "took-the-lead": {
      const words = t("Took the lead for good at card {card} of round {round}.", facts);
      return { title: t("The deciding card"), words };
    }
    case "not-fooled":
      return {
        title: t("Not fooled"),
        words: t("Was right when only {right} of {of} were.", facts),
      };
    case "longest-run":
      return { title: t("The longest run"), words: run };
    case "good-run":
      return { title: t("On a roll"), words: run };
    case "exact-guess":
      return { title: t("Bullseye"), ...guessed(facts) };
    case "near-guess":
      return { title: t("Within a whisker"), ...guessed(facts) };
    default:
      return wordIllusion(award, view);
  }
}
