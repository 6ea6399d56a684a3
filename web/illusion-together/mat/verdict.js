import { colourName } from "../../illusion/pieces/colours.js";
import { seatName } from "../../shell/names.js";
import { list, percent, t } from "../../shell/texts.js";

/** @import {Measuring, Seating} from "../view.js" */

const MOST_NAMED = 2;

/** Whether the measuring has come as far as its verdict. @param {import("./scene.js").Step} [step] */
export function isKnown(step) {
  return step === "verdict" || step === "leaders";
}

/** "22% red". @param {Measuring} measuring */
export function measurement({ share, arrow }) {
  return `${percent(share / 100)} ${colourName(arrow)}`;
}

/** How the room did. @param {Seating} seating @param {Measuring} measuring */
export function roomVerdict(seating, { question, answers, points, share }) {
  const seats = [...answers.keys()].filter((seat) => answers[seat] !== null);
  if (!seats.length) return t("Nobody answered.");
  const named = (/** @type {number[]} */ some) => list(some.map((seat) => seatName(seating, seat)));
  if (question === "share") {
    const off = (/** @type {number} */ seat) => Math.abs(Number(answers[seat]) - share);
    const least = Math.min(...seats.map(off));
    const best = seats.filter((seat) => off(seat) === least);
    const names = best.length > MOST_NAMED ? t("{n} players", { n: best.length }) : named(best);
    return least ? t("{names} came closest!", { names }) : t("{names} hit it exactly!", { names });
  }
  const right = seats.filter((seat) => points[seat]);
  if (!right.length) return t("That card fooled everyone!");
  if (right.length === answers.length) return t("Everyone was right!");
  if (right.length <= MOST_NAMED) return t("Only {names} saw it!", { names: named(right) });
  return t("{n} of {count} were right!", { n: right.length, count: answers.length });
}

/** How one seat did. @param {Measuring} measuring @param {number} seat */
export function ownVerdict({ question, answers, points, share }, seat) {
  const [answer, won] = [answers[seat], points[seat] ? ` +${points[seat]}` : ""];
  if (answer === null) return t("No answer this time.");
  if (question === "gap") return won ? t("Right!") + won : t("Not this time.");
  if (answer === share) return t("Spot on!") + won;
  return t("You guessed {share}.", { share: percent(answer / 100) }) + won;
}
