import { html } from "lit-html";
import { reviewedSeating } from "../../shell/names.js";
import { lead } from "../../shell/review/lead.js";
import { t } from "../../shell/texts.js";
import { accuracy } from "./accuracy.js";
import { Replay } from "./replay.js";
import { roundList } from "./rounds.js";
import "./review.css";

/** @param {import("../../shell/contract.js").Reviewed<import("./reviewed.js").Review>} reviewed */
export default function reviewPage(reviewed) {
  const { review } = reviewed;
  if (!review.rounds.length) return html`<p>${t("No card was played in this game.")}</p>`;
  const table = reviewedSeating(reviewed);
  const replay = new Replay(review, table);
  const { players } = review;
  const findings = [
    { title: t("Most cards placed right"), values: players.map((p) => p.placements.right || null) },
    { title: t("Most right doubts"), values: players.map((p) => p.doubts.right || null) },
  ];
  return html`<div class="coach review">
    ${lead(table, findings)}
    ${replay.element}
    <h3>${t("Round by round")}</h3>
    ${roundList(review.rounds, table, (round) => replay.open(round))}
    <h3>${t("Each player's eye")}</h3>
    ${accuracy(review.players, table)}
    <p class="coach-note">
      ${t("A card is placed right if no other gap would have left fewer cards on its wrong side.")}
    </p>
  </div>`;
}
