import { html } from "lit-html";
import { withNames } from "../../../shell/names.js";
import { link } from "../../../shell/navigation.js";
import { t, tn } from "../../../shell/texts.js";
import { cheer } from "../../../shell/ui/confetti.js";
import { openDialog } from "../../../shell/ui/dialog.js";
import { verdict } from "../../coach/verdict.js";
import { chimes } from "../chimes.js";
import { pictured } from "../deal.js";
import { isOnTime, streak } from "../kept/tries.js";
import { outcomesOf } from "./laying.js";
import { shareForm } from "./share.js";
import { against, friendName, score, standings } from "./standings.js";
import "./result.css";

/**
 * @typedef {object} Played A row that is over.
 * @property {{colour: import("../deal.js").Colour, cards: import("../deal.js").Dealt[]}} deal
 * @property {import("../kept/tries.js").Try} tried
 * @property {boolean[]} outcomes
 * @property {import("../kept/friends.js").Friend[]} friends
 * @property {import("../kept/friends.js").Friend} [rival]
 */

/** @param {Played} played */
export async function openResult(played) {
  const { tried, outcomes, friends, rival } = played;
  const { cards } = await pictured(played.deal);
  const own = { name: t("You"), outcomes, aided: tried.aided, isOwn: true };
  const player = (/** @type {Played["friends"][number]} */ friend) => ({
    name: friendName(friend),
    outcomes: outcomesOf(friend, cards),
    aided: friend.aided,
  });
  const paired = rival ?? (friends.length === 1 ? friends[0] : undefined);
  const alone = outcomes.every(Boolean) ? t("A perfect row!") : score(outcomes);
  const headline = paired ? against(paired, outcomes, player(paired).outcomes) : alone;
  const days = isOnTime(tried) ? streak(tried.date) : 0;
  const everyone = tn("{n} player", "{n} players", friends.length + 1);
  const all = friends.length > 1 ? standings(cards, [own, ...friends.map(player)], everyone) : null;
  const dialog = openDialog(
    tried.set || rival ? t("Challenge") : t("The daily row"),
    html`<div class="daily-result">
      ${friends.length ? null : html`<p class="daily-verdicts">${outcomes.map(verdict)}</p>`}
      <h3>${withNames(headline)}</h3>
      ${days > 1 ? html`<p>${t("You have played {n} days in a row.", { n: days })}</p>` : null}
      ${paired ? standings(cards, [own, player(paired)], t("Card by card")) : all}
      ${shareForm(played)}
      ${paired ? all : null}
      ${link("#/illusion/challenge", t("More challenges"), { class: "button quiet" })}
    </div>`,
  );
  if (outcomes.every(Boolean)) cheer(dialog);
  else chimes.finished();
}
