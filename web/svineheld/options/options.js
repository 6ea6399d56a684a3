import { html, nothing } from "lit-html";
import { t } from "../../shell/texts.js";
import { chipPicture } from "../pieces/chip.js";
import { wheelPicture } from "../pieces/wheel.js";
import { presets } from "../presets.js";
import "./options.css";

/** @import {Choices} from "../../shell/contract.js" */
/** @import {Wheel} from "../view.js" */
/** @typedef {[value: string, name: string, meaning: string][]} Alternatives */

export const OWN = "own";
/** A real top stops when it will, so it has no pace. */
export const REAL = "real";

/** @returns {Record<"act" | "wheel" | "top", Alternatives>} */
export function alternatives() {
  return {
    act: [
      ["1", t("Act 1"), t("Just bet. Start here.")],
      ["2", t("Act 2"), t("Secret chips and raids.")],
    ],
    wheel: [
      ["odds", t("Safe or bold"), t("Rare colours pay more.")],
      ["even", t("Pure luck"), t("No colour is better.")],
      [OWN, t("Your own"), t("Copy the one in your box.")],
    ],
    top: [
      ["auto", t("Automatic"), t("Quick for two or more. It waits for a young child.")],
      ["relaxed", t("Relaxed"), t("The top waits for everyone.")],
      ["lively", t("Lively"), t("A few seconds to throw.")],
      [REAL, t("Real top"), t("Spin your own, and enter where it stops.")],
    ],
  };
}

/** The alternatives that are chosen, and the wheel in full. @param {Choices} options @param {Choices} settings */
export function read(options, settings) {
  const preset = typeof options.wheel === "string" ? options.wheel : null;
  const wheel = preset
    ? /** @type {Record<string, Wheel>} */ (presets().wheels)[preset]
    : /** @type {Wheel} */ (options.wheel);
  const top = settings.real_top ? REAL : String(settings.pace);
  return { values: { act: String(options.act), wheel: preset ?? OWN, top }, wheel };
}

/** The choices as one tile of the lobby. @param {Choices} options @param {Choices} settings */
export function summary(options, settings) {
  const { values, wheel } = read(options, settings);
  const name = (/** @type {"act" | "wheel" | "top"} */ field) =>
    alternatives()[field].find(([value]) => value === values[field])?.[1];
  const picture = html`<span class="sv-tile">
    ${wheelPicture(wheel)}${options.act === 2 ? chipPicture(null) : nothing}
  </span>`;
  return {
    picture,
    words: `${name("act")} · ${name(["auto", "relaxed"].includes(values.top) ? "wheel" : "top")}`,
  };
}
