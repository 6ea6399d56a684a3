import { t, tn } from "../../shell/texts.js";
import { h, redraw } from "../../shell/ui/dom.js";
import { card } from "../pieces/card.js";
import { leanings } from "./fooling.js";
import { dealPair } from "./stock.js";
import { styleName } from "./style-names.js";

const MOST_NAMED = 3;

/** @param {string} style */
function example(style) {
  const holder = h("span", { class: "trainer-example" });
  const show = (/** @type {import("./stock.js").Hand} */ { cards }) => {
    const found = cards.find((dealt) => dealt.style === style);
    redraw(holder, found && card(found.all));
  };
  // The words stand without the picture.
  dealPair({ ratio: 1, style, seed: 0 }).then(show, () => {});
  return holder;
}

/** @param {import("./fooling.js").Leaning} leaning */
function trickster({ style, over, under, sure }) {
  const how =
    over > under
      ? t("You see more colour than there is.")
      : t("You see less colour than there is.");
  const counted = { times: Math.max(over, under) };
  const words = sure
    ? [how, t("{times} of {n} mistakes went that way.", { ...counted, n: over + under })]
    : [tn("Part of {n} mistake", "Part of {n} mistakes", over + under), t("Too few cards to tell")];
  const lines = [h("p", null, words[0]), h("p", { class: "coach-note" }, words[1])];
  const name = h("h3", null, styleName(style));
  return h("li", { class: sure && "sure" }, example(style), h("div", null, name, lines));
}

/** The styles that fool a player, or that may. @param {import("./progress.js").Session[]} sessions */
export function tricksters(sessions) {
  const found = leanings(sessions).filter(({ sure }, n) => sure || n < MOST_NAMED);
  const lead = found.length
    ? t("None for sure yet. These are the suspects:")
    : t("Too few cards to tell");
  return [
    !found.some(({ sure }) => sure) && h("p", null, lead),
    found.length > 0 && h("ul", { class: "trainer-tricksters" }, found.map(trickster)),
  ];
}
