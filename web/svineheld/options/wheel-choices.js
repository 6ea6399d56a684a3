// The wheels to choose among away from a table.
import { html } from "lit-html";
import { backendCan } from "../../shell/games.js";
import { t } from "../../shell/texts.js";
import { wheelPicture } from "../pieces/wheel.js";
import { alternatives, OWN, read } from "./options.js";
import { kept } from "./own-wheels.js";
import "./form.css";

/** @import {Wheel} from "../view.js" */

/** @param {Wheel} wheel @param {string} name */
function wheelLabel(wheel, name) {
  return html`<span class="sv-own-wheel"><span aria-hidden="true">${wheelPicture(wheel)}</span>${name}</span>`;
}

/** @param {Wheel} wheel @param {number} at its place among this device's */
export function ownWheelLabel(wheel, at) {
  return wheelLabel(wheel, t("Wheel {number}", { number: at + 1 }));
}

/** Ours, and then this device's own. @returns {{label: unknown, wheel: Wheel, preset?: string}[]} */
export function wheelChoices() {
  const ours = alternatives()
    .wheel.filter(([preset]) => preset !== OWN)
    .map(([preset, name]) => {
      const { wheel } = read({ wheel: preset }, {});
      return { preset, wheel, label: wheelLabel(wheel, name) };
    });
  const own = kept().wheels.map((wheel, at) => ({ wheel, label: ownWheelLabel(wheel, at) }));
  return [...ours, ...own];
}

export function printChoices() {
  const sets = wheelChoices()
    .filter(({ preset }) => preset || backendCan("print-to-order"))
    .map(({ label, wheel, preset }) => ({ label, options: { wheel: preset ?? wheel } }));
  return { legend: t("Which wheel?"), sets };
}
