// A card in hand, among cards whose shares are shown.
import { html } from "lit-html";
import { percent, t } from "../../../shell/texts.js";
import { announce } from "../../../shell/ui/announce.js";
import { icon } from "../../../shell/ui/icons.js";
import { colourName } from "../../pieces/colours.js";
import { sounds } from "../../pieces/sounds.js";
import { faceUp } from "../deal.js";
import "./laying.css";

/**
 * @typedef {import("../deal.js").Card} Card
 * @typedef {import("../deal.js").Dealt} Dealt
 * @typedef {{card: Card, gap: number, move: (gap: number) => void}} InHand
 */

/** A new card lies in the middle. @param {number} laid */
export const firstGap = (laid) => Math.ceil(laid / 2);

/** @param {Dealt} card @param {Dealt[]} laid */
export function gapOf(card, laid) {
  return laid.filter(({ share }) => share < card.share).length;
}

/**
 * What was noted stands, since a day from a progress file may have had other cards.
 * @param {{gaps: number[], right?: boolean[]}} tried @param {Dealt[]} cards
 */
export function outcomesOf({ gaps, right = [] }, cards) {
  return gaps
    .slice(0, cards.length - 1)
    .map((gap, n) => right[n] ?? gap === gapOf(cards[n + 1], cards.slice(0, n + 1)));
}

/**
 * @param {Card[]} laid in the order in which they came
 * @param {(boolean | undefined)[]} marks for each, whether it was placed rightly
 * @param {InHand | null} hand
 */
export function entries(laid, marks, hand) {
  const entry = (/** @type {Card} */ card) => ({ card: card.drawing, picture: faceUp(card) });
  /** @type {import("../../coach/open-row.js").Entry[]} */
  const row = [...laid]
    .sort((a, b) => a.share - b.share)
    .map((card, at) => ({
      ...entry(card),
      share: card.share,
      right: marks[laid.indexOf(card)],
      current: !hand && card === laid.at(-1),
      marker: hand ? gapBeyond(card, at, hand) : undefined,
    }));
  if (hand) row.splice(hand.gap, 0, { ...entry(hand.card), share: null, current: true });
  return row;
}

/** The gap on a card's far side from the card in hand. @param {Card} card @param {number} at @param {InHand} hand */
function gapBeyond(card, at, hand) {
  const before = at < hand.gap;
  const share = percent(card.share / 100);
  const label = before ? t("Less than {share}", { share }) : t("More than {share}", { share });
  const move = () => {
    sounds.tried();
    hand.move(before ? at : at + 1);
    announce(label);
  };
  return html`<button class="daily-gap ${before ? "before" : "after"}" aria-label=${label}
    @click=${move}>${icon("plus")}</button>`;
}

/**
 * @param {boolean | undefined} right of the last card, while no other is in hand
 * @param {Dealt} card @param {import("../../view.js").Colour} colour
 */
export function placingWords(right, card, colour) {
  if (right === undefined) return [t("Where does it belong?"), t("Tap a + to move the card.")];
  const named = { share: percent(card.share / 100), colour: colourName(colour) };
  return right
    ? [t("Right!"), t("It has {share} {colour}.", named)]
    : [t("Fooled you!"), t("It has {share} {colour}, so it belongs here.", named)];
}
