import { html, nothing, render } from "lit-html";
import { reviewedSeating, seatName, withNames } from "../../shell/names.js";
import { lineChart } from "../../shell/review/chart.js";
import { stepper } from "../../shell/review/stepper.js";
import { t } from "../../shell/texts.js";
import { element } from "../../shell/ui/render.js";
import { badgeColour, seatBadge } from "../../shell/ui/seat-tag.js";
import { tieBreakWords } from "../tie-break.js";
import { luckAndChoice } from "./luck.js";
import { dropGains, position } from "./position.js";
import { basisWords, endingWords, findings, stepName, stepNumber } from "./words.js";
import "./review.css";
import "./position.css";
import "./luck.css";

/** @import {Review, SeatedReview} from "./seated.js" */

/** @param {import("../../shell/contract.js").Reviewed<Review>} reviewed */
export default function reviewPage(reviewed) {
  const { result, review: found } = reviewed;
  /** @type {SeatedReview} */
  const review = {
    ...found,
    ...reviewedSeating(reviewed),
    winners: result.winners,
    standings: [found.start, ...found.spins.map(({ after }) => after)],
  };
  const content = review.spins.length
    ? spinBySpin(review)
    : html`<div class="svr-spins">${position(review, 0)}</div>`;
  return html`<div class="sv-review">
    <div class="svr-ending">
      <p>${withNames(endingWords(review))} ${tieBreakWords(review.tie_break)}</p>
      <p class="svr-findings">${withNames(findings(review).join(" "))}</p>
    </div>
    ${content}
  </div>`;
}

/** @param {SeatedReview} review */
function spinBySpin(review) {
  const chart = chanceChart(review, (step) => steps.go(step));
  const spins = element(html`<section class="svr-spins"></section>`);
  const heading = html`<h3 class="visually-hidden">${t("Spin by spin")}</h3>`;
  const onStep = (/** @type {number} */ step) => {
    chart.mark(step);
    render(html`${heading}${position(review, step)}`, spins);
    dropGains(spins, review, step);
  };
  const steps = stepper(review.standings.length, onStep, (step) => stepName(review, step));
  steps.go(0);

  /** @param {number} step */
  function turnButton(step) {
    const show = () => {
      steps.go(step);
      steps.querySelector("input")?.focus({ preventScroll: true });
      spins.scrollIntoView({ block: "start" });
    };
    const words = t("See the biggest turn: spin {number}", { number: stepNumber(review, step) });
    return html`<button type="button" @click=${show}>${words}</button>`;
  }

  return html`<section class="svr-chances"><h3>${chartTitle(review)}</h3>${chart}</section>
    ${steps}
    ${spins}
    <section class="svr-luck">
      ${luckAndChoice(review)}
      ${review.turning_point === null ? nothing : turnButton(review.turning_point + 1)}
      <details>
        <summary>${t("How sure is this?")}</summary>
        ${basisWords(review).map((words) => html`<p>${words}</p>`)}
      </details>
    </section>`;
}

/** @param {SeatedReview} review */
function chartTitle({ basis }) {
  return basis === "solved" ? t("Chance to win") : t("Chance to win (estimated)");
}

/** @param {SeatedReview} review @param {(step: number) => void} onPick */
function chanceChart(review, onPick) {
  return lineChart({
    label: chartTitle(review),
    across: t("Spins played"),
    steps: review.standings.map((_, step) => String(stepNumber(review, step))),
    series: review.seats.map(({ badge }, seat) => ({
      name: seatName(review, seat),
      values: review.standings.map(({ chances }) => chances[seat]),
      colour: badgeColour(badge),
      badge: () => seatBadge(badge),
    })),
    onPick,
  });
}
