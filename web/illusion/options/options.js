import { t } from "../../shell/texts.js";
import { h, redraw } from "../../shell/ui/dom.js";
import "./options.css";

/**
 * @typedef {import("../../shell/contract.js").Choices} Choices
 * @typedef {Parameters<Required<import("../../shell/contract.js").GamePage>["options"]>[1]} Change
 */

/** @param {Change} change @returns {import("../../shell/contract.js").OptionsForm} */
export function optionsForm(change) {
  const form = h("div", { class: "ill-options" });
  let drawAgain = () => {};
  /** A refused change must not stay ticked. @type {Change} */
  const tryChange = async (changed) => {
    const accepted = await change(changed);
    if (!accepted) drawAgain();
    return accepted;
  };
  /** @param {Choices} options @param {Choices} settings @param {boolean} editable */
  const show = (options, settings, editable) => {
    drawAgain = () =>
      redraw(form, editable ? fields(options, settings, tryChange) : summary(options, settings));
    drawAgain();
  };
  return Object.assign(form, { show });
}

function goals() {
  return {
    "three-arrows": [t("First to three arrows"), t("About 15 minutes.")],
    "twelve-rounds": [t("Twelve rounds"), t("Whoever has the most arrows wins.")],
  };
}

function closeCalls() {
  return [t("Close calls"), t("Harder: the cards have nearly the same amount of colour.")];
}

/** @param {string[]} words */
function described([name, meaning]) {
  return h("span", null, h("b", null, name), h("small", null, meaning));
}

/** @param {Choices} options @param {Choices} settings @param {Change} change */
function fields(options, settings, change) {
  const radios = Object.entries(goals()).map(([goal, words]) => {
    const onchange = () => change({ options: { ...options, goal } });
    const checked = options.goal === goal;
    const input = h("input", {
      type: "radio",
      name: "goal",
      "data-focus": goal,
      checked,
      onchange,
    });
    return h("label", null, input, described(words));
  });
  const box = h("input", {
    type: "checkbox",
    "data-focus": "close-calls",
    checked: settings.close_calls === true,
    onchange: () => change({ settings: { ...settings, close_calls: box.checked } }),
  });
  return [
    h("fieldset", null, h("legend", null, t("How long do you want to play?")), radios),
    h("label", null, box, described(closeCalls())),
  ];
}

/** @param {Choices} options @param {Choices} settings */
function summary(options, settings) {
  const goal = goals()[/** @type {import("../view.js").Game["goal"]} */ (options.goal)];
  return [goal, ...(settings.close_calls ? [closeCalls()] : [])].map(described);
}
