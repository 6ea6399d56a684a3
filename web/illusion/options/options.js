import { html, svg } from "lit-html";
import { t, tn } from "../../shell/texts.js";
import { COLOURS, ink } from "../pieces/colours.js";

/** @import {Choices} from "../../shell/contract.js" */

/** Each but the printed game's is named for the setting that turns it on. */
export function decks() {
  return {
    clear_differences: [
      t("Clear differences"),
      t("House rule. Easier: the cards are easy to tell apart."),
    ],
    shuffled: [t("Any cards"), t("As in the printed game.")],
    close_calls: [
      t("Close calls"),
      t("House rule. Harder: the cards have nearly the same amount of colour."),
    ],
  };
}

/** @param {Choices} settings */
export function deckOf(settings) {
  if (settings.clear_differences) return "clear_differences";
  return settings.close_calls ? "close_calls" : "shuffled";
}

/** Three arrows, or a dot for each of twelve rounds. @param {Choices} options @param {Choices} settings */
export function summed(options, settings) {
  const deck = deckOf(settings);
  const isShort = options.goal === "three-arrows";
  const arrow = (/** @type {number} */ n) =>
    svg`<path transform="translate(${11 + n * 19} 0)" d="M-4 36V18h-5l9-14 9 14H4v18z" fill=${ink(COLOURS[n])} />`;
  const dot = (/** @type {number} */ n) =>
    svg`<circle cx=${10.5 + (n % 4) * 13} cy=${7 + Math.floor(n / 4) * 13} r="5.5" fill=${ink(COLOURS[(n + (n >> 2)) % 4])} />`;
  const marks = isShort ? [0, 1, 2].map(arrow) : [...Array(12).keys()].map(dot);
  const goal = isShort ? tn("{n} arrow", "{n} arrows", 3) : t("Twelve rounds");
  return {
    picture: html`<svg viewBox="0 0 60 40">${marks}</svg>`,
    words: deck === "shuffled" ? goal : `${goal} · ${decks()[deck][0]}`,
  };
}
