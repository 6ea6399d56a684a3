import { html, nothing } from "lit-html";
import { withNames } from "../../shell/names.js";
import { t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { icon } from "../../shell/ui/icons.js";
import { animate } from "../../shell/ui/motion.js";
import { seatTag } from "../../shell/ui/seat-tag.js";
import { landingWords } from "../board/words.js";
import { chipPicture, colourName } from "../pieces/chip.js";
import { pigPicture } from "../pieces/pig.js";
import { wheelPicture } from "../pieces/wheel.js";
import { chanceWords, points, spinWords, tipWords } from "./words.js";

/** @import {SeatedReview} from "./seated.js" */
/** @import {Colour, Landing} from "../view.js" */

const POP = [
  { opacity: 0, transform: "translateY(-40px)" },
  { opacity: 1, transform: "none" },
];

/** The wheel, the chips and the pigs after so many spins. @param {SeatedReview} review @param {number} step */
export function position(review, step) {
  const spin = step ? review.spins[step - 1] : null;
  const lit = spin && (spin.landing.arc === null ? [] : [spin.landing.arc]);
  const tip = spin?.tip && tipWords(review, spin.tip);
  return html`<div class="svr-position">
    <div class="svr-landed">
      ${wheelPicture(review.wheel, lit)}
      <p aria-live="polite">${spin ? landingWords(spin.landing) : t("The pigs at the start")}</p>
    </div>
    <p class="svr-column" aria-hidden="true">${t("Chance to win")}</p>
    <ul class="svr-standings" ${cssVars({ "--seats": review.seats.length })}>
      ${review.seats.map((_, seat) => row(review, step, seat))}
    </ul>
    <div class="svr-notes" aria-live="polite" aria-atomic="true">
      ${spin && spinWords(review, spin).map((words) => html`<p>${withNames(words)}</p>`)}
      ${tip && html`<p class="svr-tip">${icon("bulb")}<span>${withNames(tip)}</span></p>`}
    </div>
  </div>`;
}

/** Lets the parts that a step brought drop into the pigs. @param {Element} drawn @param {SeatedReview} review @param {number} step */
export function dropGains(drawn, { standings }, step) {
  if (!step) return;
  for (const [seat, pig] of drawn.querySelectorAll(".sv-pig").entries()) {
    for (const part of standings[step].pigs[seat]) {
      const picture = pig.querySelector(`[data-part="${part}"]`);
      if (picture && !standings[step - 1].pigs[seat].includes(part)) animate(picture, POP, 320);
    }
  }
}

/** @param {SeatedReview} review @param {number} step @param {number} seat */
function row(review, step, seat) {
  const now = review.standings[step];
  const before = review.standings[Math.max(0, step - 1)];
  const landing = step ? review.spins[step - 1].landing : null;
  const won = step === review.spins.length && review.winners.includes(seat);
  return html`<li class=${won ? "svr-won" : nothing}>
    ${seatTag(review, seat)}
    ${pigPicture(now.pigs[seat])}
    <span class="svr-played">
      <span>${t("{count} of 8", { count: now.pigs[seat].length })}</span>
      ${landing && chips(landing, seat)}
    </span>
    <span class="svr-odds">
      <span class="visually-hidden">${t("Chance to win")} </span>
      <b>${chanceWords(now.chances[seat])}</b>
      ${change(now.chances[seat] - before.chances[seat])}
    </span>
  </li>`;
}

/** @param {number} by */
function change(by) {
  if (Math.abs(by) < 0.005) return nothing;
  return html`<span data-sign=${Math.sign(by)}>${points(by)}</span>`;
}

/** The thrown chip, and the hidden one peeping out from under its back. @param {Landing} landing @param {number} seat */
function chips({ bets, hidden, colour }, seat) {
  /** @param {Colour} chip @param {string} label @param {unknown} [back] */
  const laid = (chip, label, back) =>
    html`<span class="svr-laid ${chip === colour ? "svr-hit" : ""}" role="img" aria-label=${label} title=${label}>
      ${back}${chipPicture(chip)}
    </span>`;
  const [bet, secret] = [bets[seat], hidden[seat]];
  return [
    bet && laid(bet, t("Thrown: {colour}", { colour: colourName(bet) })),
    secret &&
      laid(secret, t("Face down: {colour}", { colour: colourName(secret) }), chipPicture(null)),
  ];
}
