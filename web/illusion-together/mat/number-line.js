// Every guess where it fell, with the middle one against the true share.
import { html } from "lit-html";
import { seatName } from "../../shell/names.js";
import { language, percent, t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { seatBadge } from "../../shell/ui/seat-tag.js";
import "./number-line.css";

const STEP = 10;
const SHORTEST = 40;
/** So many badges fit side by side along the line, with few players and with many. */
const ABREAST = { few: 12, many: 22 };
const FEW = 8;

/**
 * The line's length, and each guess on the lowest level where it covers no other.
 * @param {(number | null)[]} answers @param {number} share
 */
export function layOut(answers, share) {
  const guesses = answers.flatMap((guess, seat) => (guess === null ? [] : { seat, guess }));
  const furthest = Math.max(share, ...guesses.map(({ guess }) => guess));
  const length = Math.min(100, Math.max(SHORTEST, Math.ceil((furthest + 1) / STEP) * STEP));
  const width = Math.ceil(length / (guesses.length > FEW ? ABREAST.many : ABREAST.few));
  /** The furthest guess on each level. @type {number[]} */
  const levels = [];
  const marks = guesses
    .sort((a, b) => a.guess - b.guess)
    .map((mark) => {
      const free = levels.findIndex((last) => last + width <= mark.guess);
      const level = free < 0 ? levels.length : free;
      levels[level] = mark.guess;
      return { ...mark, level };
    });
  return { length, width, levels: levels.length, marks };
}

/** It may end in a half. @param {number} middle */
export function middleInWords(middle) {
  return (middle / 100).toLocaleString(language(), { style: "percent", maximumFractionDigits: 1 });
}

/** @param {import("./scene.js").Scene} scene @param {import("../view.js").Measuring} measuring */
export function numberLine({ seating, mine }, { answers, share, middle }) {
  const { length, width, levels, marks } = layOut(answers, share);
  const badge = (/** @type {typeof marks[number]} */ { seat, guess, level }) =>
    html`<span class="tg-guess ${mine.includes(seat) ? "mine" : ""}"
      title="${seatName(seating, seat)}: ${percent(guess / 100)}"
      ${cssVars({ "--at": guess / length, "--level": level })}>${seatBadge(seating.seats[seat].badge)}</span>`;
  const ticks = Array.from(
    { length: length / STEP + 1 },
    (_, n) =>
      html`<span class="tg-tick" ${cssVars({ "--at": (n * STEP) / length })}>${n * STEP}</span>`,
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
