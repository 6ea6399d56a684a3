import { html } from "lit-html";
import { percent, t } from "../../shell/texts.js";
import { COLOURS, chipPicture, colourName } from "./chip.js";

/** @import {Colour, Odds} from "../view.js" */

/** A chip's name, chance and payout in words, such as "Red", "43%" and "1–2". @param {Odds} odds @param {Colour} colour */
export function oddsWords({ chances, pays }, colour) {
  const range = [...new Set(pays[colour])].join("–");
  return { colour: colourName(colour), chance: percent(chances[colour]), pays: range };
}

/** @param {Odds} odds */
export function oddsList(odds) {
  const chips = COLOURS.map((chip) => {
    const { colour, chance, pays } = oddsWords(odds, chip);
    return html`<li>
      ${chipPicture(chip)}
      <span class="visually-hidden">${colour}: </span>
      <b>${chance}</b>
      ${t("pays {pays}", { pays })}
    </li>`;
  });
  return html`<ul class="sv-odds">${chips}</ul>`;
}
