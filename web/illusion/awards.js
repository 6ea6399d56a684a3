import { html } from "lit-html";
import { seatName } from "../shell/names.js";
import { percent, t, tn } from "../shell/texts.js";
import { colourName, ink } from "./pieces/colours.js";

/** @import {Award, View, Worded} from "../shell/contract.js" @import {Colour} from "./view.js" */

/** Two cards that are hard to compare. @param {Colour} colour */
export function twoCards(colour) {
  return html`<svg viewBox="0 0 40 40" fill=${ink("white")} stroke="var(--ink-soft)">
    <g transform="rotate(-9 12 22)">
      <rect x="3" y="7" width="19" height="27" rx="3" />
      <circle cx="12" cy="20" r="7" fill=${ink(colour)} stroke="none" />
    </g>
    <g transform="rotate(9 28 22)">
      <rect x="19" y="7" width="19" height="27" rx="3" />
      <path d="M22 13h13M22 20h13M22 27h13" stroke=${ink(colour)} stroke-width="4" />
    </g>
  </svg>`;
}

/** @param {Award} award @param {View} view @returns {Worded | undefined} */
export function word({ kind, facts }, view) {
  const n = Number(facts.cards);
  const colour = /** @type {Colour} */ (facts.colour);
  const [more, less] = [facts.more, facts.less].map((share) => percent(Number(share) / 100));
  const shares = { more, less, colour: colourName(colour) };
  const picture = colour && twoCards(colour);
  const caught = t("Caught a row that fell from {more} to {less} {colour}.", shares);
  const placed = tn("Put {n} card where it belonged.", "Put {n} cards where they belonged.", n);
  switch (kind) {
    case "winning-doubt":
      return { title: t("The winning doubt"), words: caught, picture };
    case "winning-row": {
      const name = seatName(view, Number(facts.doubter));
      const words = t("{name} doubted, but all {n} cards lay right.", { name, n });
      return { title: t("The winning row"), words };
    }
    case "boldest-doubt":
      return { title: t("The boldest doubt"), words: caught, picture };
    case "good-doubt":
      return { title: t("Well spotted"), words: caught, picture };
    case "closest-call": {
      const words = t("Told {less} from {more} {colour}.", shares);
      return { title: t("The closest call"), words, picture };
    }
    case "steadiest-hand":
      return { title: t("The steadiest hand"), words: placed };
    case "well-placed":
      return { title: t("A good eye"), words: placed };
    case "poker-face":
      return { title: t("Poker face"), words: t("Broke the row, and the next player played on.") };
    case "brave-doubt":
      return { title: t("Brave heart"), words: t("Dared to doubt a row of {n} cards.", { n }) };
    case "good-company":
      return { title: t("Good company"), words: t("Was in it from the first card to the last.") };
  }
}
