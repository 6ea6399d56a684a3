import { lineChart } from "../../shell/review/chart.js";
import { stepper } from "../../shell/review/stepper.js";
import { t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { seatBadge, seatName } from "../../shell/ui/seat-tag.js";
import { luckAndChoice } from "./luck.js";
import { scene } from "./scene.js";
import { basisWords, endingWords, stepName, stepNumber, turningPoint } from "./words.js";
import "./review.css";
import "./scene.css";
import "./luck.css";

/** @import {Review, Story} from "./story.js" */

/** @param {import("../../shell/contract.js").Reviewed<Review>} reviewed */
export default async function review({ seats, badges, result, review }) {
  /** @type {Story} */
  const story = {
    ...review,
    seats: seats.map((name, at) => ({ id: String(at), name, badge: badges?.[at] ?? at, wins: 0 })),
    winners: result.winners,
    standings: [review.start, ...review.spins.map(({ after }) => after)],
  };
  const shown = scene(story);
  const ending = h("p", { class: "svr-ending" }, endingWords(story));
  if (!story.spins.length) {
    shown.show(0);
    const start = h("div", { class: "svr-spins" }, shown);
    return h("div", { class: "sv-review" }, ending, start);
  }

  const chart = chanceChart(story, (step) => steps.go(step));
  const onStep = (/** @type {number} */ step) => {
    chart.mark(step);
    shown.show(step);
  };
  const steps = stepper(story.standings.length, onStep, (step) => stepName(story, step));
  steps.go(0);

  const heading = h("h3", { class: "visually-hidden" }, t("Spin by spin"));
  const spins = h("section", { class: "svr-spins" }, heading, shown);
  const turn = turningPoint(story);
  const showTurn = () => {
    steps.go(turn);
    steps.querySelector("input")?.focus({ preventScroll: true });
    spins.scrollIntoView({ block: "start" });
  };
  const biggest = t("See the biggest turn: spin {number}", { number: stepNumber(story, turn) });
  return h(
    "div",
    { class: "sv-review" },
    ending,
    h("section", { class: "svr-chances" }, h("h3", null, chartTitle(story)), chart),
    steps,
    spins,
    h(
      "section",
      { class: "svr-luck" },
      luckAndChoice(story),
      story.spins.length > 1 && h("button", { type: "button", onclick: showTurn }, biggest),
      h(
        "details",
        null,
        h("summary", null, t("How sure is this?")),
        basisWords(story).map((words) => h("p", null, words)),
      ),
    ),
  );
}

/** @param {Story} story */
function chartTitle({ basis }) {
  return basis === "solved" ? t("Chance to win") : t("Chance to win (estimated)");
}

/** @param {Story} story @param {(step: number) => void} onPick */
function chanceChart(story, onPick) {
  return lineChart({
    label: chartTitle(story),
    across: t("Spins played"),
    steps: story.standings.map((_, step) => String(stepNumber(story, step))),
    series: story.seats.map(({ badge }, seat) => ({
      name: seatName(story, seat),
      values: story.standings.map(({ chances }) => chances[seat]),
      colour: `var(--badge-${badge})`,
      emblem: () => seatBadge(badge),
    })),
    onPick,
  });
}
