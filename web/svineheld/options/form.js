import { html, nothing, render } from "lit-html";
import { errorText } from "../../shell/errors.js";
import { lazily } from "../../shell/lazily.js";
import { t } from "../../shell/texts.js";
import { button, choice, fold, toggle } from "../../shell/ui/controls.js";
import { toast } from "../../shell/ui/toast.js";
import { wheelPicture } from "../pieces/wheel.js";
import { alternatives, OWN, REAL, read } from "./options.js";
import { forgetWheel, keepWheel, kept, sameWheel } from "./own-wheels.js";
import { ownWheelLabel } from "./wheel-choices.js";
import "./form.css";

/** @import {Choices} from "../../shell/contract.js" */
/** @import {Wheel} from "../view.js" */
/** @typedef {(changed: {options?: Choices, settings?: Choices}) => Promise<boolean>} Change */

/** @param {string} name @param {string} meaning */
function described(name, meaning) {
  return html`<span class="sv-described"><b>${name}</b> <small>${meaning}</small></span>`;
}

function dealtParts() {
  return described(t("Skip choosing parts"), t("Our shortcut: any part is as good as another."));
}

class SvineheldOptions extends HTMLElement {
  /** @type {Record<"options" | "settings", Choices>} */
  #atTable = { options: {}, settings: {} };
  /** Changes that are sent and not yet answered. @type {{options?: Choices, settings?: Choices}} */
  #unanswered = {};
  #editable = false;
  /** The own wheel that was last in use here. @type {Wheel | undefined} */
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
    const { values, wheel } = read(options, settings);
    if (values.wheel === OWN) this.#own = wheel;
    render(this.#editable ? this.#form(values, wheel) : this.#summary(values, wheel), this);
  }

  /** @param {Record<string, string>} values @param {Wheel} wheel */
  #summary(values, wheel) {
    const lines = Object.entries(alternatives()).flatMap(([field, all]) =>
      all.filter(([value]) => value === values[field]).map(([, name, why]) => described(name, why)),
    );
    if (values.act === "1" && this.#chosen.settings.deal_parts) lines.push(dealtParts());
    return html`<div class="sv-summary">${wheelPicture(wheel)}<div>${lines}</div></div>`;
  }

  /** @param {Record<string, string>} values @param {Wheel} wheel */
  #form(values, wheel) {
    /** @param {"act" | "wheel" | "top"} field @param {string} legend @param {(value: string) => unknown} set */
    const tiles = (field, legend, set) =>
      choice(
        legend,
        alternatives()[field].map(([value, name, meaning]) => [value, described(name, meaning)]),
        values[field],
        set,
      );
    const setWheel = async (/** @type {string} */ value) => {
      const chosen = value === OWN ? (this.#own ?? kept().wheels.at(-1)) : value;
      if (chosen) await this.#useWheel(chosen);
      else await lazily(this.#edit(wheel)).catch((error) => toast(errorText(error)));
      this.#draw();
    };
    const setTop = (/** @type {string} */ top) =>
      this.#set("settings", { pace: top === REAL ? "relaxed" : top, real_top: top === REAL });
    const deal = (/** @type {boolean} */ deal_parts) => this.#set("settings", { deal_parts });
    const isOwn = values.wheel === OWN;
    const editWords = kept().draft ? t("Go on editing") : t("Edit the wheel");
    const isDealt = !!this.#chosen.settings.deal_parts;
    const more = html`${tiles("wheel", t("Which wheel?"), setWheel)}
      ${isOwn ? this.#ownWheels(wheel) : nothing}
      <div class="sv-summary">
        ${wheelPicture(wheel)}
        <div>
          ${button(editWords, () => this.#edit(wheel), { icon: "edit" })}
          ${isOwn ? button(t("Delete this wheel"), () => this.#delete(wheel), { class: "quiet small" }) : nothing}
        </div>
      </div>
      ${values.act === "1" ? toggle(dealtParts(), isDealt, deal) : nothing}`;
    return html`${tiles("act", t("Which act?"), (act) => this.#set("options", { act: Number(act) }))}
      ${tiles("top", t("How does the top spin?"), setTop)}
      ${fold(t("The wheel, and more"), more, values.wheel !== "odds" || isDealt)}`;
  }

  /** The choice among this device's wheels, if it has several. @param {Wheel} inUse */
  #ownWheels(inUse) {
    const { wheels } = kept();
    const isInUse = (/** @type {Wheel} */ wheel) => sameWheel(wheel, inUse);
    if (!wheels.some(isInUse)) wheels.push(inUse);
    if (wheels.length < 2) return nothing;
    /** @type {[string, unknown][]} */
    const choices = wheels.map((wheel, at) => [String(at), ownWheelLabel(wheel, at)]);
    const use = (/** @type {string} */ at) => this.#useWheel(wheels[Number(at)]);
    return choice(t("Wheels on this device"), choices, String(wheels.findIndex(isInUse)), use);
  }

  /** The wheel that it replaces may have come from another device, and is kept too. @param {Wheel | string} wheel */
  #useWheel(wheel) {
    for (const each of [this.#own, wheel]) if (typeof each === "object") keepWheel(each);
    return this.#set("options", { wheel });
  }

  /** @param {Wheel} wheel */
  async #edit(wheel) {
    const { editWheel } = await import("./wheel-editor.js");
    const dialog = editWheel(wheel, (edited) => this.#useWheel(edited));
    dialog.addEventListener("close", () => this.#draw());
  }

  /** @param {Wheel} wheel */
  async #delete(wheel) {
    const { askFirst } = await import("../../shell/ui/sheet.js");
    askFirst(t("Delete this wheel"), t("It will be gone from this device."), async () => {
      const next = kept().wheels.findLast((each) => !sameWheel(each, wheel));
      if (!(await this.#set("options", { wheel: next ?? "odds" }))) return;
      forgetWheel(wheel);
      this.#own = next;
      this.#draw();
    });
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
export function optionsForm(change) {
  return new SvineheldOptions(change);
}
