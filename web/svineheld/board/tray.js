import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { seatName, withNames } from "../../shell/names.js";
import { language, t, tn } from "../../shell/texts.js";
import { seatBadge } from "../../shell/ui/seat-tag.js";
import { PARTS, partName, partPicture } from "../pieces/pig.js";
import { chipButton } from "./chip-button.js";
import { decisionOf, isShared, needsConfirming } from "./sharing.js";
import { moveWords, pressed, triersLabel } from "./tries.js";
import { addressee, presentWords } from "./words.js";

/** @import {GameView, Move, Part} from "../view.js" */
/** @import {Actions, Display} from "./display.js" */
/** @typedef {{kind: string, title: string, lead?: unknown, choices?: unknown, others?: unknown}} Offer */

/** The moves that the tray offers: one seat's, of one type. @param {GameView} view */
export function trayMoves({ moves }) {
  const [first] = moves;
  if (!first || !["take", "hide", "raid"].includes(first.type)) return [];
  return moves.filter((move) => move.seat === first.seat);
}

/**
 * Lies over the wheel and offers one seat's decision: parts, a face-down chip or a raid.
 * @param {Display} display @param {Actions} actions
 */
export function tray(display, actions) {
  const { view, uncovered } = display;
  const moves = trayMoves(view);
  if (!moves.length) return nothing;
  const [{ type, seat = 0 }] = moves;
  const decision = decisionOf(view, seat);
  const isPassed = type === "hide" && isShared(view);
  let shown = offer(display, moves, actions);
  if (isPassed && !needsConfirming(view, moves[0])) shown = passed(display, moves, actions, shown);
  else if (isPassed && uncovered !== decision) {
    shown = cover(view, seat, () => actions.uncover(decision));
  }
  const { kind, title, lead, choices, others } = shown;
  const content = html`<p class="sv-tray-title">${lead ?? withNames(title)}</p>
    <div class="sv-choices">${choices}</div>
    <div class="sv-others">${others}</div>`;
  // New buttons for each decision, so that a finger that rests on one cannot answer the next.
  return html`<div class="sv-tray" role="group" tabindex="-1" aria-label=${title} data-offers=${kind}>
    ${keyed(decision, content)}
  </div>`;
}

/** @param {Display} display @param {Move[]} moves @param {Actions} actions @returns {Offer} */
function offer(display, moves, { play, choose, pick }) {
  const { view, picked } = display;
  const { game } = view;
  const [{ type: kind, seat = 0 }] = moves;
  /** @param {string} look @param {Move | undefined} move @param {unknown} content */
  const moveButton = (look, move, content) => html`<button
    class=${look}
    ?disabled=${!move}
    aria-pressed=${pressed(display, move)}
    @click=${() => move && choose(move)}
  >${content}${triersLabel(display, move)}</button>`;
  /** @param {Part} part */
  const partButton = (part) => {
    const move = moves.find((each) => each.part === part);
    return moveButton("sv-choice", move, html`${partPicture(part)}${partName(part)}`);
  };
  const next = html`<button
    class="sv-pick ${picked ? "primary" : ""}"
    @click=${() => (picked ? play(picked) : pick(moves))}
  >${picked ? t("Confirm") : t("Pick for me")}</button>`;
  if (kind === "take") {
    const title = tn("Choose {n} part", "Choose {n} parts", game.owed[seat]);
    return { kind, title, choices: PARTS.map(partButton), others: next };
  }
  const [decline] = moves.filter(({ colour, part }) => !colour && !part);
  const others = [moveButton("sv-pick", decline, moveWords(view, decline)), next];
  const name = seatName(view, game.neighbours[seat]);
  if (kind === "hide") {
    const choices = moves.map(
      (move) => move.colour && chipButton(display, move.colour, move, () => choose(move)),
    );
    return { kind, title: t("A secret chip, to raid {name}", { name }), choices, others };
  }
  const loot = moves.flatMap(({ part }) => (part ? [part] : []));
  const title = game.pigs[seat].includes(loot[0])
    ? t("Nothing fits. Send one to the pile?")
    : t("Snatch one from {name}", { name });
  return { kind, title, choices: loot.map(partButton), others };
}

/**
 * A cover with the chips on it, so that one tap hides a chip and passes the screen on. They are
 * shuffled for each seat, since an arm or a mouse pointer would tell where the tap fell.
 * @param {Display} display @param {Move[]} moves @param {Actions} actions @param {Offer} open
 * @returns {Offer}
 */
function passed(display, moves, { choose }, open) {
  const { view } = display;
  const [{ seat = 0 }] = moves;
  const title = t("Pass it to {name}", { name: addressee(view, seat) });
  const chips = () =>
    moves
      .map((move) => ({ move, lot: Math.random() }))
      .sort((one, other) => one.lot - other.lot)
      .map(({ move }) => move.colour && chipButton(display, move.colour, move, () => choose(move)));
  const lead = html`${seatBadge(view.seats[seat].badge)}
    <span>${withNames(title)} <small>${t("Everyone else: no peeking!")}</small></span>`;
  const choices = html`<p>${withNames(open.title)}</p>${guard([language()], chips)}`;
  return { ...open, kind: "passed", title, lead, choices };
}

/** For a team on several devices, whose picks show until one is confirmed. @param {GameView} view @param {number} seat @param {() => void} lift @returns {Offer} */
function cover(view, seat, lift) {
  const name = addressee(view, seat);
  return {
    kind: "cover",
    title: t("Pass it to {name}", { name }),
    choices: html`${seatBadge(view.seats[seat].badge)}<p>${t("Everyone else: no peeking!")}</p>`,
    others: html`<button class="primary" @click=${lift}>${withNames(presentWords(view, seat))}</button>`,
  };
}
