import { language, list, percent, t, tn } from "../../shell/texts.js";
import { seatName } from "../../shell/ui/seat-tag.js";
import { raidWords } from "../board/words.js";
import { colourName } from "../pieces/chip.js";
import { partName } from "../pieces/pig.js";

/** @import {Spin, Story, Tip} from "./story.js" */

/** How many spins had been played at a step. @param {Story} story @param {number} step */
export function stepNumber({ spins }, step) {
  return (spins[0]?.landing.number ?? 1) - 1 + step;
}

/** @param {Story} story @param {number} step */
export function stepName(story, step) {
  const [number, last] = [step, story.spins.length].map((each) => stepNumber(story, each));
  return number ? t("Spin {number} of {last}", { number, last }) : t("Before the first spin");
}

/** The step that moved the chances most. @param {Story} story */
export function turningPoint({ spins }) {
  const moves = spins.map(({ luck, choice }) =>
    luck.reduce((sum, own, seat) => sum + Math.abs(own + choice[seat]), 0),
  );
  return 1 + moves.indexOf(Math.max(...moves));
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

/** @param {Story} story */
export function endingWords(story) {
  const spins = stepNumber(story, story.spins.length);
  const names = list(story.winners.map((seat) => seatName(story, seat)));
  if (!spins) return t("No spin has been played to its end yet.");
  return names
    ? tn("{names} won after {n} spin.", "{names} won after {n} spins.", spins, { names })
    : tn(
        "The game is unfinished after {n} spin.",
        "The game is unfinished after {n} spins.",
        spins,
      );
}

/** The raids and the takes. @param {Story} story @param {Spin} spin */
export function spinWords(story, { landing, after }) {
  const spared = story.seats.flatMap((_, seat) => {
    const raided = landing.raids.some((raid) => raid.seat === seat);
    if (landing.hidden[seat] !== landing.colour || raided) return [];
    return t("{name} cannot raid: a last part is safe.", { name: seatName(story, seat) });
  });
  const takes = story.seats.flatMap((_, seat) => {
    const parts = landing.takes.filter((take) => take.seat === seat).map(({ part }) => part);
    if (!parts.length) return [];
    return t("{name} takes {parts}, and has {count} of 8.", {
      name: seatName(story, seat),
      parts: list(parts.map(partName)),
      count: after.pigs[seat].length,
    });
  });
  return [
    ...landing.raids.map((raid) => raidWords(/** @type {never} */ (story), raid)),
    ...spared,
    ...(landing.bets.includes(landing.colour) ? takes : [t("Nobody threw that colour.")]),
  ];
}

/** @param {Story} story @param {Tip} tip */
export function tipWords(story, { seat, hidden, bet, gain }) {
  const [name, thrown] = [seatName(story, seat), bet ? colourName(bet).toLowerCase() : ""];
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

/** What is exact and what is estimated. @param {Story} story */
export function basisWords(story) {
  const first = stepNumber(story, 1);
  return [
    story.basis === "solved"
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
