import { html } from "lit-html";
import { list, percent, t } from "../../shell/texts.js";
import { pile, sortIntoPiles } from "./pile.js";
import { isKnown } from "./verdict.js";
import "./gaps.css";

/** Each pile's least guess, counted from the true share. The far ones take in several. */
const PILES = [-100, -10, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 11];

/** The least and the most of each pile that a guess can fall in. @param {number} share */
function spans(share) {
  return PILES.map((from, n) => [
    Math.max(0, share + from),
    Math.min(100, share + (PILES[n + 1] ?? Infinity) - 1),
  ]).filter(([low, high]) => low <= high);
}

/** @param {number[]} span */
function spanName([low, high]) {
  if (low === high) return low;
  return high === 100 ? `${low}+` : `${low}–${high}`;
}

/** A word on the row; and then, in the row's place, the guesses against the true share. @param {import("./scene.js").Scene} scene */
export function guesses(scene) {
  const { measured, tries = [] } = scene;
  if (!measured || !isKnown(measured.step)) {
    const mates = tries.map(({ name, answer }) => `${name}: ${percent(answer / 100)}`);
    return html`<div class="tg-caption">
      ${mates.length ? html`<bdi class="tg-try" translate="no">${list(mates)}</bdi>` : t("Compare it with these")}
    </div>`;
  }
  const { share, answers, points } = measured.measuring;
  const ranges = spans(share);
  const pileOf = (/** @type {number} */ guess) => ranges.findIndex(([, high]) => guess <= high);
  const all = sortIntoPiles(answers, ranges.length, pileOf);
  const each = all.map((seats, n) => {
    const [[low, high], won] = [ranges[n], points[seats[0]]];
    const state = low < high ? "wide" : low === share ? "right" : won ? "near" : "";
    return html`<div class="tg-gap ${state}">
      ${pile(scene, seats, all, low < high ? 3.5 : 8)}
      <span class="tg-base">${won ? `+${won}` : null}</span>
      <span class="tg-value">${spanName(ranges[n])}</span>
    </div>`;
  });
  const given = answers.filter((guess) => guess !== null);
  const [least, most] = [Math.min(...given), Math.max(...given)].map((n) => percent(n / 100));
  const words = given.length
    ? t("The guesses went from {least} to {most}.", { least, most })
    : t("Nobody answered.");
  return html`<div class="tg-gaps tg-guesses" role="img" aria-label=${words}>${each}</div>`;
}
