import { percent, t } from "../../shell/texts.js";
import { colourName } from "../pieces/colours.js";

/**
 * @typedef {import("./reviewed.js").Step} Step @typedef {import("./reviewed.js").Round} Round
 * @typedef {(seat: number) => string} Namer
 */

/** Each round's opening, placements and doubt. @param {Round[]} rounds @returns {Step[]} */
export function stepsOf(rounds) {
  return rounds.flatMap((round, index) => {
    const number = index + 1;
    const count = round.placements.length;
    const step = (/** @type {number} */ placed) => ({ round, number, placed, doubted: false });
    const laying = Array.from({ length: count + 1 }, (_, placed) => step(placed));
    return round.doubter === null ? laying : [...laying, { ...step(count), doubted: true }];
  });
}

/** The cards that lie at a step, and who placed them. @param {Step} step */
export function rowAt({ round, placed }) {
  /** @type {{card: number, share: number, placement?: import("./reviewed.js").Placement}[]} */
  const row = [{ card: round.card, share: round.share }];
  for (const placement of round.placements.slice(0, placed)) {
    row.splice(placement.at, 0, { card: placement.card, share: placement.share, placement });
  }
  return row;
}

/** A headline and a remark. @param {Step} step @param {Namer} nameOf @returns {[string, string]} */
export function wordsFor(step, nameOf) {
  const { round, number, placed, doubted } = step;
  const colour = colourName(round.arrow);
  if (doubted) return doubtWords(round, nameOf);
  if (placed) return placementWords(step, nameOf);
  return [
    t("Round {n} is about {colour}.", { n: number, colour }),
    t("The opening card has {share}.", { share: percent(round.share / 100) }),
  ];
}

/** @param {Step} step @param {Namer} nameOf @returns {[string, string]} */
function placementWords({ round, placed }, nameOf) {
  const { seat, share, at, belongs } = round.placements[placed - 1];
  const told = { name: nameOf(seat), share: percent(share / 100), n: belongs + 1 };
  const broken = round.broken_by ?? placed;
  if (broken === placed - 1) {
    return [
      t("{name} broke the row.", told),
      t("With {share}, the card belonged in place {n}.", told),
    ];
  }
  const title =
    at === belongs ? t("{name} placed it well.", told) : t("{name} missed the gap.", told);
  const remark =
    broken < placed
      ? t("The row was broken already, so a doubt would have won the arrow.")
      : t("With {share}, the row still holds.", told);
  return [title, remark];
}

/** @param {Round} round @param {Namer} nameOf @returns {[string, string]} */
function doubtWords({ doubter, taker, broken_by: broken, placements }, nameOf) {
  const name = nameOf(doubter ?? 0);
  return broken === null
    ? [
        t("{name} was wrong to doubt.", { name }),
        t("The row held, so {name} took the arrow.", { name: nameOf(taker ?? 0) }),
      ]
    : [
        t("{name} was right to doubt.", { name }),
        t("It was {name} who first broke the row.", { name: nameOf(placements[broken].seat) }),
      ];
}
