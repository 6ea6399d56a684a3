import { t } from "../../shell/texts.js";
import { button, choice, toggle } from "../../shell/ui/controls.js";
import { h, redraw } from "../../shell/ui/dom.js";
import { element } from "../../shell/ui/render.js";
import { wheelPicture } from "../pieces/wheel.js";
import "./options.css";

/** @import {Choices, GameFacts} from "../../shell/contract.js" */
/** @import {Wheel} from "../view.js" */
/** @typedef {(changed: {options?: Choices, settings?: Choices}) => Promise<boolean>} Change */
/** @typedef {[value: string, name: string, meaning: string][]} Alternatives */

const OWN = "own";

/** @returns {Record<"act" | "wheel" | "pace", Alternatives>} */
function alternatives() {
  return {
    act: [
      ["1", t("Act 1"), t("Just bet. Start here.")],
      ["2", t("Act 2"), t("Secret chips and raids.")],
    ],
    wheel: [
      ["odds", t("Safe or bold"), t("Rare colours pay more.")],
      ["even", t("Pure luck"), t("For the youngest.")],
      [OWN, t("Your own"), t("Copy the one in your box.")],
    ],
    pace: [
      ["relaxed", t("Relaxed"), t("The top waits for everyone.")],
      ["lively", t("Lively"), t("A few seconds to throw.")],
    ],
  };
}

/** @param {string} name @param {string} meaning */
function described(name, meaning) {
  return h("span", { class: "sv-described" }, h("b", null, name), " ", h("small", null, meaning));
}

const realTop = () => described(t("Real top"), t("Spin your own, and enter where it stops."));

class SvineheldOptions extends HTMLElement {
  /** @type {Record<"options" | "settings", Choices>} */
  #chosen = { options: {}, settings: {} };
  /** The owner's wheel, kept while a preset is tried. @type {Wheel | undefined} */
  #own;
  #presets;
  #change;

  /** @param {GameFacts} facts @param {Change} change */
  constructor(facts, change) {
    super();
    this.#presets = /** @type {{wheels: Record<string, Wheel>}} */ (facts.presets).wheels;
    this.#change = change;
  }

  /** @param {Choices} options @param {Choices} settings @param {boolean} editable */
  show(options, settings, editable) {
    this.#chosen = { options, settings };
    const preset = typeof options.wheel === "string" ? options.wheel : null;
    const wheel = preset ? this.#presets[preset] : /** @type {Wheel} */ (options.wheel);
    if (!preset) this.#own = wheel;
    const values = { act: String(options.act), wheel: preset ?? OWN, pace: String(settings.pace) };
    redraw(this, editable ? this.#form(values, wheel) : this.#summary(values, wheel));
  }

  /** @param {Record<string, string>} values @param {Wheel} wheel */
  #summary(values, wheel) {
    const lines = Object.entries(alternatives()).flatMap(([field, all]) =>
      all.filter(([value]) => value === values[field]).map(([, name, why]) => described(name, why)),
    );
    const words = h("div", null, lines, !!this.#chosen.settings.real_top && realTop());
    return h("div", { class: "sv-summary" }, wheelPicture(wheel), words);
  }

  /** @param {Record<string, string>} values @param {Wheel} wheel */
  #form(values, wheel) {
    /** @param {"act" | "wheel" | "pace"} field @param {string} legend @param {(value: string) => unknown} set */
    const tiles = (field, legend, set) =>
      choice(
        legend,
        alternatives()[field].map(([value, name, meaning]) => [value, described(name, meaning)]),
        values[field],
        set,
      );
    const setWheel = (/** @type {string} */ value) =>
      this.#set("options", { wheel: value === OWN ? (this.#own ?? wheel) : value });
    const edit = async () => {
      const { editWheel } = await import("./wheel-editor.js");
      editWheel(wheel, (edited) => this.#set("options", { wheel: edited }));
    };
    const real = element(
      toggle("", !!this.#chosen.settings.real_top, (real_top) =>
        this.#set("settings", { real_top }),
      ),
    );
    real.append(realTop());
    return [
      tiles("act", t("Which act?"), (act) => this.#set("options", { act: Number(act) })),
      tiles("wheel", t("Which wheel?"), setWheel),
      h(
        "div",
        { class: "sv-summary" },
        wheelPicture(wheel),
        button(t("Edit the wheel"), edit, { sign: "edit" }),
      ),
      tiles("pace", t("How fast?"), (pace) => this.#set("settings", { pace })),
      real,
    ];
  }

  /**
   * A change replaces all the options or all the settings, so it must carry any earlier one that
   * the table has not shown yet.
   * @param {"options" | "settings"} kind @param {Choices} changed
   */
  async #set(kind, changed) {
    const before = this.#chosen;
    const wanted = { ...before, [kind]: { ...before[kind], ...changed } };
    this.#chosen = wanted;
    const done = await this.#change({ [kind]: wanted[kind] });
    if (!done && this.#chosen === wanted) this.show(before.options, before.settings, true);
    return done;
  }
}
customElements.define("svineheld-options", SvineheldOptions);

/** @param {GameFacts} facts @param {Change} change */
export default async function options(facts, change) {
  return new SvineheldOptions(facts, change);
}
