// Every guess where it fell, with the middle one against the true share.
import { html } from "lit-html";
import { seatName } from "../../shell/names.js";
import { language, percent, t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { seatBadge } from "../../shell/ui/seat-tag.js";
import "./number-line.css";

/** The line's room is about so many times wider than high. */
const WIDENESS = 2.2;
/** No badge is so large that fewer would fit along the line. */
const FEWEST_ABREAST = 10;

/**
 * Each guess on the lowest level where it covers no other.
 * @param {{seat: number, guess: number}[]} guesses the least first @param {number} width a badge's, in points
 */
function stacked(guesses, width) {
  /** The furthest guess on each level. @type {number[]} */
  const levels = [];
  const marks = guesses.map((mark) => {
    const free = levels.findIndex((last) => last + width <= mark.guess);
    const level = free < 0 ? levels.length : free;
    levels[level] = mark.guess;
    return { ...mark, level };
  });
  return { width, levels: levels.length, marks };
}

/** The line's length and step, and the stacking that gives the largest badges. @param {(number | null)[]} answers @param {number} share */
export function layOut(answers, share) {
  const guesses = answers
    .flatMap((guess, seat) => (guess === null ? [] : { seat, guess }))
    .sort((a, b) => a.guess - b.guess);
  const furthest = Math.max(share, 10, ...guesses.map(({ guess }) => guess));
  const step = furthest < 30 ? 5 : 10;
  const length = Math.min(100, Math.ceil((furthest + 1) / step) * step);
  const widths = Array.from({ length: Math.floor(length / FEWEST_ABREAST) }, (_, n) => n + 1);
  const size = (/** @type {ReturnType<typeof stacked>} */ { width, levels }) =>
    Math.min((width / length) * WIDENESS, 1 / levels);
  const [best] = widths.map((width) => stacked(guesses, width)).sort((a, b) => size(b) - size(a));
  return { length, step, ...best };
}

/** It may end in a half. @param {number} middle */
export function middleInWords(middle) {
  return (middle / 100).toLocaleString(language(), { style: "percent", maximumFractionDigits: 1 });
}

/** @param {import("./scene.js").Scene} scene @param {import("../view.js").Measuring} measuring */
export function numberLine({ seating, mine }, { answers, share, middle }) {
  const { length, step, width, levels, marks } = layOut(answers, share);
  const badge = (/** @type {typeof marks[number]} */ { seat, guess, level }) =>
    html`<span class="tg-guess ${mine.includes(seat) ? "mine" : ""}"
      title="${seatName(seating, seat)}: ${percent(guess / 100)}"
      ${cssVars({ "--at": guess / length, "--level": level })}>${seatBadge(seating.seats[seat].badge)}</span>`;
  const ticks = Array.from(
    { length: length / step + 1 },
    (_, n) =>
      html`<span class="tg-tick" ${cssVars({ "--at": (n * step) / length })}>${n * step}</span>`,
  );
  const truth = t("The truth: {share}", { share: percent(share / 100) });
  const told =
    middle === null ? "" : t("The middle guess: {share}", { share: middleInWords(middle) });
  const [least, most] = [marks[0], marks.at(-1)].map((mark) => mark && percent(mark.guess / 100));
  const spread = told
    ? t("The guesses went from {least} to {most}.", { least, most })
    : t("Nobody answered.");
  const shape = {
    "--truth": share / length,
    "--middle": (middle ?? share) / length,
    "--width": width / length,
    "--levels": Math.max(levels, 1),
  };
  return html`<div class="tg-number-line" role="img" aria-label="${truth}. ${spread} ${told}" ${cssVars(shape)}>
    <p class="tg-truth"><b>${truth}</b></p>
    <div class="tg-guesses">${marks.map(badge)}</div>
    <div class="tg-ticks">${ticks}</div>
    ${told ? html`<p class="tg-middle"><b>${told}</b></p>` : null}
  </div>`;
}
