import { html } from "lit-html";
import { lineChart } from "../../../shell/review/chart.js";
import { t } from "../../../shell/texts.js";
import { dateInWords } from "../dates.js";
import { figure, MOST_POINTS } from "./sight.js";

const TICK_STEPS = [1, 2, 5, 10];
const MOST_TICKS = 5;

/** @typedef {{low: number, likely: number, high: number}} Points */

/** A change is named only when the two ranges do not overlap. @param {Points} first @param {Points} last */
function trend(first, last) {
  if (last.high < first.low) return t("Your eye is clearly sharper than when you began.");
  if (last.low > first.high) return t("You saw smaller differences when you began.");
  return t("Lower is sharper. No sure change yet.");
}

/** @param {import("../kept/sessions.js").Session[]} sessions @param {Points[]} measured One for each session. */
export function history(sessions, measured) {
  const values = measured.map(({ likely }) => Math.min(likely, MOST_POINTS));
  const most = Math.max(...values);
  const step = TICK_STEPS.find((size) => most <= size * MOST_TICKS) ?? MOST_POINTS / 3;
  const since = dateInWords(sessions[0].date, { dateStyle: "long" });
  const chart = lineChart({
    label: t("The smallest difference you can see"),
    across: t("Training sessions since {date}", { date: since }),
    steps: values.map((_, n) => String(n + 1)),
    series: [{ name: t("points"), values }],
    ticks: Array.from({ length: Math.ceil(most / step) + 1 }, (_, n) => n * step),
    format: figure,
  });
  const words =
    measured.length > 1
      ? trend(measured[0], measured[measured.length - 1])
      : t("Lower is sharper. Train again, and the dot becomes a line.");
  return html`<p>${words}</p>${chart}`;
}
