import { html, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../../shell/texts.js";
import { fold } from "../../shell/ui/controls.js";
import { element } from "../../shell/ui/render.js";
import { deckOf, decks } from "./options.js";
import "./form.css";

/**
 * @typedef {import("../../shell/contract.js").Choices} Choices
 * @typedef {Parameters<Required<import("../../shell/contract.js").GamePage>["options"]>[0]} Change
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

function goals() {
  return {
    "three-arrows": [t("First to three arrows"), t("About 15 minutes.")],
    "twelve-rounds": [t("Twelve rounds"), t("Whoever has the most arrows wins.")],
  };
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
    ${fold(t("More choices"), html`<fieldset><legend>${t("Which cards are dealt?")}</legend>${deals}</fieldset>`, deckOf(settings) !== "shuffled")}`;
}

/** @param {Choices} options @param {Choices} settings */
function summary(options, settings) {
  const goal = goals()[/** @type {import("../view.js").Game["goal"]} */ (options.goal)];
  const deck = deckOf(settings);
  return [goal, ...(deck === "shuffled" ? [] : [decks()[deck]])].map(described);
}
