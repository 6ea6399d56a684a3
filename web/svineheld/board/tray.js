import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t, tn } from "../../shell/texts.js";
import { seatBadge, seatName } from "../../shell/ui/seat-tag.js";
import { chipPicture } from "../pieces/chip.js";
import { PARTS, partName, partPicture } from "../pieces/pig.js";
import { alike, arcWords } from "../pieces/wheel.js";
import { presets } from "../presets.js";
import { chipButton } from "./chip-button.js";
import { isShared } from "./sharing.js";

/** @import {GameView, Move, Part} from "../view.js" */
/** @import {Actions, Display} from "./display.js" */
/** @typedef {{kind: string, title: string, choices?: unknown, others?: unknown}} Offer */

/** The second half of a double tap must not decide for whoever is next. @param {() => void} act */
const once = (act) => (/** @type {MouseEvent} */ event) => event.detail !== 2 && act();

/** The moves that the tray offers: one seat's, of one type. @param {GameView} view */
export function trayMoves({ moves }) {
  const [first] = moves;
  if (!first || first.type === "bet" || first.type === "spin") return [];
  return moves.filter((move) => move.seat === first.seat);
}

/**
 * Lies over the wheel and offers one seat's decision: parts, a face-down chip or a landing.
 * @param {Display} display @param {Actions} actions
 */
export function tray({ view, uncovered }, actions) {
  const moves = trayMoves(view);
  if (!moves.length) return nothing;
  const [{ type, seat = 0 }] = moves;
  const decision = `${view.turn} ${seat}`;
  const { kind, title, choices, others } =
    type === "hide" && isShared(view) && uncovered !== decision
      ? cover(view, seat, () => actions.uncover(decision))
      : offer(view, moves, actions);
  const content = html`<p class="sv-tray-title">${title}</p>
    <div class="sv-choices">${choices}</div>
    <div class="sv-others">${others}</div>`;
  // New buttons for each decision, so that a finger that rests on one cannot answer the next.
  return html`<div class="sv-tray" role="group" tabindex="-1" aria-label=${title} data-offers=${kind}>
    ${keyed(decision, content)}
  </div>`;
}

/** @param {string} words @param {() => void} act */
function otherButton(words, act) {
  return html`<button class="sv-pick" @click=${once(act)}>${words}</button>`;
}

/** @param {GameView} view @param {Move[]} moves @param {Actions} actions @returns {Offer} */
function offer(view, moves, { play, pick }) {
  const { game } = view;
  const [{ type: kind, seat = 0 }] = moves;
  if (kind === "land") {
    return { kind, title: t("Where did the top stop?"), choices: landings(view, moves, play) };
  }
  /** @param {Part} part */
  const partButton = (part) => {
    const move = moves.find((each) => each.part === part);
    return html`<button class="sv-choice" ?disabled=${!move} @click=${once(() => move && play(move))}>
      ${partPicture(part)}${partName(part)}
    </button>`;
  };
  const picker = otherButton(t("Pick for me"), () => pick(moves));
  if (kind === "take") {
    const title = tn("Choose {n} part", "Choose {n} parts", game.owed[seat]);
    return { kind, title, choices: PARTS.map(partButton), others: picker };
  }
  const decline = () => play(...moves.filter(({ colour, part }) => !colour && !part));
  const others = [otherButton(kind === "hide" ? t("No chip") : t("No raid"), decline), picker];
  const name = seatName(view, game.neighbours[seat]);
  if (kind === "hide") {
    const choices = moves.map((move) => {
      const hide = once(() => play(move));
      return move.colour && chipButton(game, move.colour, hide);
    });
    return { kind, title: t("A secret chip, to raid {name}", { name }), choices, others };
  }
  const loot = moves.flatMap(({ part }) => (part ? [part] : []));
  const title = game.pigs[seat].includes(loot[0])
    ? t("Nothing fits. Send one to the pile?")
    : t("Snatch one from {name}", { name });
  return { kind, title, choices: loot.map(partButton), others };
}

/**
 * One button for each different thing that the wheel can pay.
 * @param {GameView} view @param {Move[]} moves @param {Actions["play"]} play
 */
function landings({ game: { wheel } }, moves, play) {
  return moves.map((move) => {
    const at = move.arc ?? null;
    const arc = at === null ? presets().no_clear_arc : wheel.arcs[at];
    if (at !== null && at !== wheel.arcs.findIndex((each) => alike(each, arc))) return nothing;
    const words = at === null ? t("No clear arc") : t("pays {pays}", { pays: arc.pays });
    const label = at === null ? nothing : arcWords(arc);
    return html`<button class="sv-choice" aria-label=${label} @click=${once(() => play(move))}>
      ${chipPicture(arc.colour)}${words}
    </button>`;
  });
}

/** @param {GameView} view @param {number} seat @param {() => void} lift @returns {Offer} */
function cover(view, seat, lift) {
  const name = seatName(view, seat);
  return {
    kind: "cover",
    title: t("Pass it to {name}", { name }),
    choices: html`${seatBadge(view.seats[seat].badge)}<p>${t("Everyone else: no peeking!")}</p>`,
    others: html`<button class="primary" @click=${once(lift)}>${t("I am {name}", { name })}</button>`,
  };
}
