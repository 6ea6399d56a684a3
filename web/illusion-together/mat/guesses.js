import { html } from "lit-html";
import { list, percent, t } from "../../shell/texts.js";
import { pile, sortIntoPiles } from "./pile.js";

/** Guesses further than this from the share lie in the outermost piles. */
const REACH = 6;

/** Above the row: the guesses, against the true share. @param {import("./scene.js").Scene} scene */
export function guesses(scene) {
  const { measured, tries = [] } = scene;
  if (measured?.step !== "verdict" && measured?.step !== "leaders") {
    const mates = tries.map(({ name, answer }) => `${name}: ${percent(answer / 100)}`);
    return html`<div class="tg-caption">
      ${mates.length ? html`<bdi class="tg-try" translate="no">${list(mates)}</bdi>` : t("Compare it with these")}
    </div>`;
  }
  const { share, answers, points } = measured.measuring;
  const [low, high] = [Math.max(0, share - REACH), Math.min(100, share + REACH)];
  const pileOf = (/** @type {number} */ guess) => Math.min(Math.max(guess, low), high) - low;
  const all = sortIntoPiles(answers, high - low + 1, pileOf);
  const each = all.map((seats, n) => {
    const value = low + n;
    const beyond = { [share - REACH]: "≤", [share + REACH]: "≥" }[value];
    const won = points[seats[0]];
    return html`<div class="tg-gap ${value === share ? "right" : won ? "near" : "far"}">
      ${pile(scene, seats, all, 5)}
      <span class="tg-base">${won ? `+${won}` : null}</span>
      <span class="tg-value">${beyond}${value}</span>
    </div>`;
  });
  const given = answers.filter((guess) => guess !== null);
  const [least, most] = [Math.min(...given), Math.max(...given)].map((n) => percent(n / 100));
  const words = given.length
    ? t("The guesses went from {least} to {most}.", { least, most })
    : t("Nobody answered.");
  return html`<div class="tg-gaps tg-guesses" role="img" aria-label=${words}>${each}</div>`;
}
