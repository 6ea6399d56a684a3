import { html, render, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t, tn } from "../../shell/texts.js";
import { element } from "../../shell/ui/render.js";
import { COLOURS, ink } from "../pieces/colours.js";
import "./options.css";

/**
 * @typedef {import("../../shell/contract.js").Choices} Choices
 * @typedef {Parameters<Required<import("../../shell/contract.js").GamePage>["options"]>[1]} Change
 * @typedef {(checked: boolean) => unknown} Bind
 */

/** @param {Change} change @returns {import("../../shell/contract.js").OptionsForm} */
export function optionsForm(change) {
  const form = element(html`<div class="ill-options"></div>`);
  /** @type {(bind: Bind) => void} */
  let draw = () => {};
  /** A box stays as it was tapped while the answer is on its way, but not once refused. @type {Change} */
  const tryChange = async (changed) => {
    const accepted = await change(changed);
    if (!accepted) draw(live);
    return accepted;
  };
  /** @param {Choices} options @param {Choices} settings @param {boolean} editable */
  const show = (options, settings, editable) => {
    draw = (bind) =>
      render(
        editable ? fields(options, settings, tryChange, bind) : summary(options, settings),
        form,
      );
    draw((checked) => checked);
  };
  return Object.assign(form, { show });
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

function goals() {
  return {
    "three-arrows": [t("First to three arrows"), t("About 15 minutes.")],
    "twelve-rounds": [t("Twelve rounds"), t("Whoever has the most arrows wins.")],
  };
}

/** Each but the printed game's is named for the setting that turns it on. */
function decks() {
  return {
    clear_differences: [
      t("Clear differences"),
      t("House rule. Easier, for young children: the cards are easy to tell apart."),
    ],
    shuffled: [t("Any cards"), t("As in the printed game.")],
    close_calls: [
      t("Close calls"),
      t("House rule. Harder: the cards have nearly the same amount of colour."),
    ],
  };
}

/** @param {Choices} settings */
function deckOf(settings) {
  if (settings.clear_differences) return "clear_differences";
  return settings.close_calls ? "close_calls" : "shuffled";
}

/** @param {string[]} words */
function described([name, meaning]) {
  return html`<span><b>${name}</b><small>${meaning}</small></span>`;
}

/** @param {Choices} options @param {Choices} settings @param {Change} change @param {Bind} bind */
function fields(options, settings, change, bind) {
  const radios = Object.entries(goals()).map(
    ([goal, words]) => html`<label>
      <input type="radio" name="goal" .checked=${bind(options.goal === goal)}
        @change=${() => change({ options: { ...options, goal } })}>
      ${described(words)}
    </label>`,
  );
  /** @param {string} deck */
  const deal = (deck) => {
    const close_calls = deck === "close_calls";
    const clear_differences = deck === "clear_differences";
    return change({ settings: { ...settings, close_calls, clear_differences } });
  };
  const deals = Object.entries(decks()).map(
    ([deck, words]) => html`<label>
      <input type="radio" name="deck" .checked=${bind(deckOf(settings) === deck)}
        @change=${() => deal(deck)}>
      ${described(words)}
    </label>`,
  );
  return html`<fieldset><legend>${t("How long do you want to play?")}</legend>${radios}</fieldset>
    <fieldset><legend>${t("Which cards are dealt?")}</legend>${deals}</fieldset>`;
}

/** @param {Choices} options @param {Choices} settings */
function summary(options, settings) {
  const goal = goals()[/** @type {import("../view.js").Game["goal"]} */ (options.goal)];
  const deck = deckOf(settings);
  return [goal, ...(deck === "shuffled" ? [] : [decks()[deck]])].map(described);
}
