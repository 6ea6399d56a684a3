// One of this device's own cards, large: guess a share, and turn it to see.
import { html } from "lit-html";
import { request } from "../../shell/net/api.js";
import { percent, t } from "../../shell/texts.js";
import { cheer } from "../../shell/ui/confetti.js";
import { button, choice } from "../../shell/ui/controls.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { openDialog, renderDialog } from "../../shell/ui/dialog.js";
import { askFirst } from "../../shell/ui/sheet.js";
import { imageAddress } from "../pieces/aids.js";
import { card } from "../pieces/card.js";
import { COLOURS, colourName, ink } from "../pieces/colours.js";
import { cellsOf, INKS } from "./grid.js";

/**
 * @import {Colour} from "../view.js"
 * @typedef {{picture: string, shares: Record<Colour, number>}} Measured
 * @typedef {{colour: Colour, share: number}} Aim
 */

const NEAR = 3;

/** @param {import("./grid.js").Grid} grid @returns {Promise<Measured>} */
export function measure(grid) {
  return request("POST", "api/games/illusion/card", { body: { cells: cellsOf(grid) } });
}

/** @param {Measured["shares"]} shares */
function back(shares) {
  const line = (/** @type {Colour} */ colour) =>
    html`<li ${cssVars({ "--ink": ink(colour), "--share": shares[colour] / 100 })}>
      <span>${colourName(colour)}</span><b>${percent(shares[colour] / 100)}</b>
    </li>`;
  return html`<ul class="own-back">${COLOURS.map(line)}</ul>`;
}

/**
 * @param {import("./grid.js").Grid} grid @param {Measured} measured @param {() => void} forget
 * @param {Aim} [aim] what was to be painted
 */
export function openCard(grid, { picture, shares }, forget, aim) {
  const painted = COLOURS.filter((each) => grid.includes(INKS.indexOf(each)));
  let colour = aim?.colour ?? painted[0] ?? COLOURS[0];
  let guess = aim?.share ?? 20;
  let isTurned = false;
  /** @param {() => unknown} change */
  const after = (change) => {
    change();
    renderDialog(content(), dialog);
  };
  const turn = () => {
    isTurned = true;
    if (Math.abs(guess - shares[colour]) <= NEAR) cheer(dialog);
  };
  const asking = () => {
    const pick = (/** @type {string} */ picked) =>
      after(() => (colour = /** @type {Colour} */ (picked)));
    const slide = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      after(() => (guess = target.valueAsNumber));
    return html`${
      aim || painted.length < 2
        ? null
        : choice(
            t("Colour"),
            painted.map((each) => [each, colourName(each)]),
            colour,
            pick,
          )
    }
      <label>
        <b>${t("How much {colour} is there?", { colour: colourName(colour) })} ${percent(guess / 100)}</b>
        <input type="range" min="0" max="100" value=${guess} @input=${slide}>
      </label>`;
  };
  const told = () => {
    const values = {
      guess: percent(guess / 100),
      share: percent(shares[colour] / 100),
      colour: colourName(colour),
    };
    return t("Guessed {guess} {colour}, and it was {share}.", values);
  };
  const remove = () =>
    askFirst(t("Delete the card"), t("The card is deleted from this device."), () => {
      forget();
      dialog.close();
    });
  const content = () => html`<div class="own-card stack">
    ${card(imageAddress(picture))}
    ${isTurned ? back(shares) : asking()}
    <p role="status">${isTurned ? told() : ""}</p>
    ${button(isTurned ? t("Done") : t("Turn the card"), () => (isTurned ? dialog.close() : after(turn)), { class: "primary" })}
    ${button(t("Delete the card"), remove, { class: "quiet", icon: "bin" })}
  </div>`;
  const dialog = openDialog(t("Your card"), content());
}
