import { html, nothing, render } from "lit-html";
import { t } from "../../shell/texts.js";
import { button, choice, toggle } from "../../shell/ui/controls.js";
import { wheelPicture } from "../pieces/wheel.js";
import { presets } from "../presets.js";
import "./options.css";

/** @import {Choices} from "../../shell/contract.js" */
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
  return html`<span class="sv-described"><b>${name}</b> <small>${meaning}</small></span>`;
}

const realTop = () => described(t("Real top"), t("Spin your own, and enter where it stops."));

class SvineheldOptions extends HTMLElement {
  /** @type {Record<"options" | "settings", Choices>} */
  #atTable = { options: {}, settings: {} };
  /** Changes that are sent and not yet answered. @type {{options?: Choices, settings?: Choices}} */
  #unanswered = {};
  #editable = false;
  /** The owner's wheel, kept while a preset is tried. @type {Wheel | undefined} */
  #own;
  #change;

  /** @param {Change} change */
  constructor(change) {
    super();
    this.#change = change;
  }

  /** @param {Choices} options @param {Choices} settings @param {boolean} editable */
  show(options, settings, editable) {
    this.#atTable = { options, settings };
    this.#editable = editable;
    this.#draw();
  }

  get #chosen() {
    return { ...this.#atTable, ...this.#unanswered };
  }

  #draw() {
    const { options, settings } = this.#chosen;
    const preset = typeof options.wheel === "string" ? options.wheel : null;
    const wheel = preset
      ? /** @type {Record<string, Wheel>} */ (presets().wheels)[preset]
      : /** @type {Wheel} */ (options.wheel);
    if (!preset) this.#own = wheel;
    const values = { act: String(options.act), wheel: preset ?? OWN, pace: String(settings.pace) };
    render(this.#editable ? this.#form(values, wheel) : this.#summary(values, wheel), this);
  }

  /** @param {Record<string, string>} values @param {Wheel} wheel */
  #summary(values, wheel) {
    const lines = Object.entries(alternatives()).flatMap(([field, all]) =>
      all.filter(([value]) => value === values[field]).map(([, name, why]) => described(name, why)),
    );
    const real = this.#chosen.settings.real_top ? realTop() : nothing;
    return html`<div class="sv-summary">${wheelPicture(wheel)}<div>${lines}${real}</div></div>`;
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
      await editWheel(wheel, (edited) => this.#set("options", { wheel: edited }));
    };
    const setRealTop = (/** @type {boolean} */ real_top) => this.#set("settings", { real_top });
    return html`${tiles("act", t("Which act?"), (act) => this.#set("options", { act: Number(act) }))}
      ${tiles("wheel", t("Which wheel?"), setWheel)}
      <div class="sv-summary">
        ${wheelPicture(wheel)}${button(t("Edit the wheel"), edit, { sign: "edit" })}
      </div>
      ${tiles("pace", t("How fast?"), (pace) => this.#set("settings", { pace }))}
      ${toggle(realTop(), !!this.#chosen.settings.real_top, setRealTop)}`;
  }

  /**
   * A change replaces all the options or all the settings, so it must carry any earlier one that
   * the table has not shown yet.
   * @param {"options" | "settings"} kind @param {Choices} changed
   */
  async #set(kind, changed) {
    const wanted = { ...this.#chosen[kind], ...changed };
    this.#unanswered[kind] = wanted;
    const done = await this.#change({ [kind]: wanted });
    if (this.#unanswered[kind] === wanted) delete this.#unanswered[kind];
    this.#draw();
    return done;
  }
}
customElements.define("svineheld-options", SvineheldOptions);

/** @param {Change} change */
export default function options(change) {
  return new SvineheldOptions(change);
}
