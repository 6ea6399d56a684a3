import { html } from "lit-html";
import { levels } from "../games.js";
import { levelName } from "../lobby/seats.js";
import { beaten, nextLevel } from "../progress/rungs.js";
import { t } from "../texts.js";
import { attempt } from "../ui/controls.js";
import { cssVars } from "../ui/css-vars.js";
import { icon } from "../ui/icons.js";
import "./ladder.css";

/** @param {string} game @param {string} level @param {number} height */
function rung(game, level, height) {
  const named = { level: levelName(level) };
  const isBeaten = beaten(game).includes(level);
  const isNext = level === nextLevel(game);
  const step = cssVars({ "--height": height });
  if (!isBeaten && !isNext) {
    const label = t("{level}: not reached yet", named);
    return html`<span class="rung locked" role="img" aria-label=${label} ${step}>${icon("lock")}${named.level}</span>`;
  }
  /** @type {[look: string, picture: import("../ui/icons.js").IconName, label: string]} */
  const [look, picture, label] = isBeaten
    ? ["inlaid beaten", "crown", t("{level}: beaten. Play again", named)]
    : ["next", "bot", t("Next bot: {level}", named)];
  return html`<button class="rung ${look}" aria-label=${label} ${step}
    @click=${attempt(async () => (await import("./climb.js")).playRung(game, level))}
  >${icon(picture)}${named.level}</button>`;
}

/** A game's bots as steps, the weakest first. @param {string} game */
export function ladder(game) {
  const title = nextLevel(game) ? t("Beat the bots") : t("You have beaten every bot!");
  return html`<div class="ladder" role="group" aria-label=${title}>
    <b aria-hidden="true">${title}</b>
    <div>${levels.map((level, height) => rung(game, level, height))}</div>
  </div>`;
}
