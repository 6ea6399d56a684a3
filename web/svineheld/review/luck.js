import { percent, t } from "../../shell/texts.js";
import { h } from "../../shell/ui/dom.js";
import { seatTag } from "../../shell/ui/seat-tag.js";
import { points } from "./words.js";

/** @import {Story} from "./story.js" */

/** A change in a chance that is smaller than this is not worth a verdict. */
const NOTICEABLE = { solved: 0.05, estimated: 0.1 };
const SOME_LUCK = 0.1;
const GREAT_LUCK = 0.4;

/** How much was luck, in all and for each seat. @param {Story} story */
export function luckAndChoice(story) {
  const heading = h("h3", null, t("Luck or choices?"));
  if (story.luck_share === null) return [heading, h("p", null, t("Too little happened to tell."))];
  const tenths = Math.round(story.luck_share * 10);
  return [heading, h("p", null, shareWords(tenths)), shareBar(tenths / 10), table(story)];
}

/** @param {number} tenths */
function shareWords(tenths) {
  if (tenths >= 9) return t("Nearly all the ups and downs came from the top.");
  if (tenths >= 7) return t("Mostly the top decided, but choices counted too.");
  if (tenths >= 4) return t("The top and the players' choices both counted for a lot.");
  return t("Most of the ups and downs came from the players' choices.");
}

/** @param {number} luck */
function shareBar(luck) {
  return h(
    "p",
    { class: "svr-share", "--share": luck },
    h("span", null, t("Luck: about {share}", { share: percent(luck) })),
    " ",
    h("span", null, t("Choices: about {share}", { share: percent(1 - luck) })),
  );
}

/** @param {Story} story */
function table(story) {
  const columns = [t("Player"), t("Luck"), t("Choices")];
  const rows = story.seats.map((_, seat) => {
    const [luck, choice] = [story.luck[seat], story.choice[seat]];
    const clear = Math.abs(choice) >= NOTICEABLE[story.basis];
    const helped = choice > 0 ? t("Paid off") : t("Cost points");
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, seatTag(story, seat)),
      cell(luck, Math.abs(luck) >= SOME_LUCK, luckWords(luck)),
      cell(choice, clear, clear ? helped : t("Too little to tell")),
    );
  });
  const head = columns.map((name) => h("th", { scope: "col" }, name));
  return h(
    "table",
    null,
    h("caption", null, t("From 40% to 50% chance to win is +10 points.")),
    h("thead", null, h("tr", null, head)),
    h("tbody", null, rows),
  );
}

/** @param {number} change @param {boolean} clear @param {string} words */
function cell(change, clear, words) {
  const sign = { "data-sign": clear ? Math.sign(change) : 0 };
  return h("td", null, h("b", sign, points(change)), " ", h("span", null, words));
}

/** @param {number} luck */
function luckWords(luck) {
  if (Math.abs(luck) < SOME_LUCK) return t("About even");
  if (luck > 0) return luck < GREAT_LUCK ? t("Lucky") : t("Very lucky");
  return -luck < GREAT_LUCK ? t("Unlucky") : t("Very unlucky");
}
