import { html } from "lit-html";
import { language, percent, t } from "../../../shell/texts.js";
import { cssVars } from "../../../shell/ui/css-vars.js";
import { icon } from "../../../shell/ui/icons.js";
import { BASE_SHARE } from "./threshold.js";

/** Beyond this many points, no pair that is dealt was told apart reliably. */
export const MOST_POINTS = 30;

/** @param {number} points */
export function figure(points) {
  return points.toLocaleString(language(), { maximumFractionDigits: points < 10 ? 1 : 0 });
}

/** Each rank, and the points that one must be under to hold it. @returns {[string, number][]} */
function ranks() {
  return [
    [t("Sleepy mole"), Number.POSITIVE_INFINITY],
    [t("Curious hedgehog"), 10],
    [t("Watchful cat"), 6],
    [t("Sharp-eyed owl"), 4],
    [t("Eagle eye"), 2.5],
  ];
}

/** @param {number} points */
function rank(points) {
  const ladder = ranks();
  const held = ladder.findLastIndex(([, under]) => points < under);
  const eyes = ladder.map(
    (_, step) => html`<i class=${step <= held ? "open" : ""}>${icon("eye")}</i>`,
  );
  const name = t("Rank {n} of {count}", { n: held + 1, count: ladder.length });
  return html`<p class="trainer-rank">
    <span role="img" aria-label=${name}>${eyes}</span><b>${ladder[held][0]}</b>
  </p>`;
}

/** Two bars that differ by just so much. @param {number} points */
function bars(points) {
  const shares = [BASE_SHARE, BASE_SHARE + points];
  const both = shares.map((share) => {
    const label = percent(share / 100, points < 10 ? 1 : 0);
    return html`<i ${cssVars({ "--share": share / shares[1] })}>${label}</i>`;
  });
  return html`<div class="trainer-bars" aria-hidden="true">${both}</div>`;
}

/** The smallest difference that is seen reliably. @param {{low: number, likely: number, high: number}} points */
export function sight({ low, likely, high }) {
  if (likely > MOST_POINTS) {
    return html`${rank(likely)}<p>${t("Too many slips to tell yet. Take your time.")}</p>`;
  }
  const [less, more] = [0, likely].map((n) => percent((BASE_SHARE + n) / 100, likely < 10 ? 1 : 0));
  const range = { low: figure(low), high: figure(high) };
  return html`<p class="trainer-points"><b>${figure(likely)}</b> ${t("points")}</p>
    ${bars(likely)}
    <p>${t("You can tell {less} from {more}, four times in five.", { less, more })}</p>
    ${rank(likely)}
    <p class="coach-note">${t("An estimate: probably {low} to {high} points.", range)}</p>`;
}
