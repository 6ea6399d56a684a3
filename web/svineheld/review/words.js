import { seatName, subjectName } from "../../shell/names.js";
import { language, list, percent, t, tn } from "../../shell/texts.js";
import { nobodyThrew, raidWords, sparedWords } from "../board/words.js";
import { colourName } from "../pieces/chip.js";
import { partName } from "../pieces/pig.js";

/** @import {Spin, SeatedReview, Tip} from "./seated.js" */

/** A change in a chance that is worth calling luck. */
export const SOME_LUCK = 0.1;

/** How many spins had been played at a step. @param {SeatedReview} review @param {number} step */
export function stepNumber({ spins }, step) {
  return (spins[0]?.landing.number ?? 1) - 1 + step;
}

/** @param {SeatedReview} review @param {number} step */
export function stepName(review, step) {
  const [number, last] = [step, review.spins.length].map((each) => stepNumber(review, each));
  return number ? t("Spin {number} of {last}", { number, last }) : t("Before the first spin");
}

/** A change of 0.12 in a chance is "+12". @param {number} change */
export function points(change) {
  const rounded = Math.sign(change) * Math.round(Math.abs(change) * 100);
  return rounded.toLocaleString(language(), { signDisplay: "exceptZero" }).replace("-", "−");
}

/** Only a certainty is rounded to none or all. @param {number} chance */
export function chanceWords(chance) {
  return percent(chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance);
}

/** @param {SeatedReview} review */
export function endingWords(review) {
  const spins = stepNumber(review, review.spins.length);
  const names = list(review.winners.map((seat) => seatName(review, seat)));
  if (!spins) return t("No spin has been played to its end yet.");
  return names
    ? tn("{names} won after {n} spin.", "{names} won after {n} spins.", spins, { names })
    : tn(
        "The game is unfinished after {n} spin.",
        "The game is unfinished after {n} spins.",
        spins,
      );
}

/** What even the shortest game can tell: its biggest leap, and whom the top treated best and worst. @param {SeatedReview} review */
export function findings(review) {
  const { spins, standings, luck } = review;
  if (!spins.length) return [];
  const step = (review.turning_point ?? 0) + 1;
  const [before, after] = [standings[step - 1].chances, standings[step].chances];
  const gains = after.map((chance, seat) => chance - before[seat]);
  const seat = gains.indexOf(Math.max(...gains));
  const leap = t("In spin {number}, {name} leapt from {before} to {after} chance to win.", {
    number: stepNumber(review, step),
    name: seatName(review, seat),
    before: chanceWords(before[seat]),
    after: chanceWords(after[seat]),
  });
  const [best, worst] = [Math.max(...luck), Math.min(...luck)];
  const who = (/** @type {number} */ value) => ({
    names: list(luck.flatMap((each, at) => (each === value ? seatName(review, at) : []))),
  });
  return [
    ...(gains[seat] >= SOME_LUCK / 2 ? [leap] : []),
    ...(best >= SOME_LUCK ? [t("The top was kindest to {names}.", who(best))] : []),
    ...(worst <= -SOME_LUCK ? [t("The top was hardest on {names}.", who(worst))] : []),
    ...(Math.max(best, -worst) < SOME_LUCK ? [t("The top treated everyone about alike.")] : []),
  ];
}

/** The raids and the takes. @param {SeatedReview} review @param {Spin} spin */
export function spinWords(review, { landing, after }) {
  const spared = landing.spared.map((seat) => sparedWords(review, review.neighbours, seat));
  const takes = review.seats.flatMap((_, seat) => {
    const parts = landing.takes.filter((take) => take.seat === seat).map(({ part }) => part);
    if (!parts.length) return [];
    return t("{name} takes {parts}, and has {count} of 8.", {
      name: subjectName(review, seat),
      parts: list(parts.map(partName)),
      count: after.pigs[seat].length,
    });
  });
  return [
    ...landing.raids.map((raid) => raidWords(review, review.neighbours, raid)),
    ...spared,
    ...(landing.bets.includes(landing.colour) ? takes : [nobodyThrew(landing)]),
  ];
}

/** @param {SeatedReview} review @param {Tip} tip */
export function tipWords(review, { seat, hidden, bet, gain }) {
  const [name, thrown] = [seatName(review, seat), bet ? colourName(bet).toLowerCase() : ""];
  const advice = hidden
    ? t("A tip for {name}: hide {hidden} and throw {thrown}.", {
        name,
        thrown,
        hidden: colourName(hidden).toLowerCase(),
      })
    : t("A tip for {name}: throw {thrown}.", { name, thrown });
  const worth = t("On average, that was about {points} points better here.", {
    points: Math.round(gain * 100),
  });
  return `${advice} ${worth}`;
}

/** What is exact and what is estimated. @param {SeatedReview} review */
export function basisWords(review) {
  const first = stepNumber(review, 1);
  return [
    review.basis === "solved"
      ? t(
          "With two players the chances are worked out, not guessed. They hold if both play perfectly from there on, and neither waits to see the other's chip.",
        )
      : t(
          "With more than two players the chances are estimates, from how many parts each pig has. A small difference means nothing.",
        ),
    t(
      "Luck is how much better or worse the top landed than you could expect, with the chips as they lay.",
    ),
    t(
      "Choices are the rest: chips, raids and parts, both yours and the others'. A good guess at what the others would throw counts too.",
    ),
    t("One game is too little to tell who is the better player."),
    ...(first > 1
      ? [t("The game was long, so this review begins at spin {first}.", { first })]
      : []),
  ];
}
