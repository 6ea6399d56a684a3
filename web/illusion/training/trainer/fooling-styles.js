import { html, nothing } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { t, tn } from "../../../shell/texts.js";
import { styleName } from "../../coach/style-names.js";
import { card } from "../../pieces/card.js";
import { dealPair } from "../deal.js";
import { leanings } from "./fooling.js";

const MOST_NAMED = 3;

/** @param {string} style */
async function example(style) {
  const page = location.hash;
  const wanted = () => location.hash === page;
  // The words stand without the picture.
  const hand = await dealPair({ ratio: 1, style, seed: 0 }, wanted).catch(() => null);
  const found = hand?.cards.find((dealt) => dealt.style === style);
  return found ? card(found.all) : nothing;
}

/** @param {import("./fooling.js").Leaning} leaning */
function styleItem({ style, over, under, sure }) {
  const how =
    over > under
      ? t("You see more colour than there is.")
      : t("You see less colour than there is.");
  const counted = { times: Math.max(over, under) };
  const [lead, note] = sure
    ? [how, t("{times} of {n} mistakes went that way.", { ...counted, n: over + under })]
    : [tn("Part of {n} mistake", "Part of {n} mistakes", over + under), t("Too few cards to tell")];
  return html`<li class=${sure ? "sure" : ""}>
    <span class="trainer-example">${until(example(style))}</span>
    <div><h3>${styleName(style)}</h3><p>${lead}</p><p class="coach-note">${note}</p></div>
  </li>`;
}

/** The styles that fool a player, or that may. @param {import("../kept/sessions.js").Session[]} sessions */
export function foolingStyles(sessions) {
  const found = leanings(sessions).filter(({ sure }, n) => sure || n < MOST_NAMED);
  if (!found.length) return html`<p>${t("Too few cards to tell")}</p>`;
  const lead = html`<p>${t("None for sure yet. These are the suspects:")}</p>`;
  return html`${found.some(({ sure }) => sure) ? nothing : lead}
    <ul class="trainer-fooling">${found.map(styleItem)}</ul>`;
}
