import { html, nothing } from "lit-html";
import { personName } from "../../shell/names.js";
import { list, t } from "../../shell/texts.js";
import { colourName } from "../pieces/chip.js";
import { partName } from "../pieces/pig.js";
import { arcWords } from "../pieces/wheel.js";
import { sameMove } from "./moves.js";
import { needsConfirming, seatOf, wouldLeak } from "./sharing.js";

/** @import {GameView, Move} from "../view.js" */
/** @import {Display} from "./display.js" */

/** The teammates who are trying this move, if the screen may show it. @param {Display} display @param {Move} move */
function triers(display, move) {
  const { view, tries } = display;
  if (wouldLeak(display, move)) return [];
  const devices = tries
    .filter((tried) => tried.turn === view.turn && sameMove(/** @type {Move} */ (tried.move), move))
    .map(({ device }) => device);
  const members = view.seats[seatOf(view, move)].members ?? [];
  return members
    .filter(({ device }) => devices.includes(device))
    .map(({ name }) => personName(name));
}

/** A label for a move's button. `triesWords` tells a screen reader. @param {Display} display @param {Move} [move] */
export function triersLabel(display, move) {
  const [first, ...more] = move ? triers(display, move) : [];
  if (!first) return nothing;
  // Not as text: a tap is dropped if its button's text changes under the finger.
  return html`<span class="sv-triers" aria-hidden="true" data-name=${first} data-more=${more.length || nothing}></span>`;
}

/** What the teammates are trying, in words. @param {Display} display */
export function triesWords(display) {
  const sentences = display.view.moves.flatMap((move) => {
    const names = list(triers(display, move));
    return names
      ? t("{names} would choose: {move}.", { names, move: moveWords(display.view, move) })
      : [];
  });
  return sentences.join(" ");
}

/** @param {GameView} view @param {Move} move */
export function moveWords({ game }, { type, colour, part, arc }) {
  if (colour) return colourName(colour);
  if (part) return partName(part);
  if (type !== "land") return type === "hide" ? t("No chip") : t("No raid");
  return typeof arc === "number" ? arcWords(game.wheel.arcs[arc]) : t("Between two arcs");
}

/** A move's `aria-pressed`, which it lacks if one tap makes it. @param {Display} display @param {Move} [move] */
export function pressed({ view, picked }, move) {
  if (!move || !needsConfirming(view, move)) return nothing;
  return !!picked && sameMove(picked, move);
}
