import { html } from "lit-html";
import { t, tn } from "../../shell/texts.js";

/** @import {Options, Settings} from "../types.js" */

export const ROUNDS = Array.from({ length: 12 }, (_, n) => n + 1);

/** A stopwatch that is filled as far as the game is long. @param {{options: Options, settings: Settings}} chosen */
export function summed({ options: { rounds }, settings: { pace, set } }) {
  const length = tn("{n} round", "{n} rounds", rounds);
  const paced = { auto: "", host: t("The host"), countdown: t("Countdown") }[pace];
  const more = set ? t("Set {n}", { n: String(set) }) : paced;
  return {
    picture: html`<svg viewBox="0 0 60 40" fill="none" stroke="currentColor" stroke-width="2.5">
      <circle cx="30" cy="22" r="16" /><path d="M25 2h10M30 2v4" />
      <circle cx="30" cy="22" r="6.5" transform="rotate(-90 30 22)" stroke="var(--accent)" stroke-width="13"
        pathLength=${ROUNDS.length} stroke-dasharray="${rounds} ${ROUNDS.length}" />
    </svg>`,
    words: more ? `${length} · ${more}` : length,
  };
}
