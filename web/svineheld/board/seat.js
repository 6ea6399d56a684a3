import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { personName, seatName, withNames } from "../../shell/names.js";
import { language, list, t } from "../../shell/texts.js";
import { cssVars } from "../../shell/ui/css-vars.js";
import { seatTag } from "../../shell/ui/seat-tag.js";
import { chipPicture, colourName } from "../pieces/chip.js";
import { PARTS, pigPicture } from "../pieces/pig.js";
import { awaited } from "./awaited.js";
import { hand } from "./hand.js";
import { costume, roleIn } from "./raid.js";
import { placeRoundWheel } from "./ring.js";

/** @import {Actions, Display, Laid} from "./display.js" */

const NAMES_IN_A_TAG = 2;

/**
 * A seat's place on the board: its name, its pig and its chips.
 * @param {Display} display @param {number} seat @param {Actions} actions
 */
export function seatCard(display, seat, actions) {
  const { view, pigs, laid, dancing, raid } = display;
  const { game } = view;
  const [count, leads] = [game.pigs[seat].length, game.leaders.includes(seat)];
  const neighbour = seatName(view, game.neighbours[seat]);
  const score = leads
    ? t("{count} of 8 parts, in the lead", { count })
    : t("{count} of 8 parts", { count });
  const dances = dancing && count === PARTS.length;
  const pig = () => pigPicture(pigs[seat], dances, costume(raid, seat));
  return html`<div
    class="sv-seat ${awaited(view).includes(seat) ? "sv-awaited" : ""}"
    role="group"
    aria-label=${seatName(view, seat)}
    data-seat=${seat}
    data-role=${roleIn(raid, seat)}
    ${cssVars({ "--place": placeRoundWheel(seat, view.seats.length) })}
  >
    <div class="sv-card">
      <div class="sv-tag">${seatTag(view, seat)}${team(view.seats[seat])}</div>
      <div class="sv-score">
        <span class=${leads ? "sv-leads" : nothing} role="img" aria-label=${score}>${count}/${PARTS.length}</span>
      </div>
      <div class="sv-pig-box">${guard([language(), pigs[seat], dances, roleIn(raid, seat)], pig)}</div>
      ${game.act === 2 ? html`<p class="visually-hidden">${withNames(t("May raid {name}", { name: neighbour }))}</p>` : nothing}
      <div class="sv-laid">${hiddenChip(laid[seat])}${thrownChip(laid[seat])}</div>
      ${view.mine.includes(seat) ? hand(display, seat, actions) : nothing}
    </div>
  </div>`;
}

/** The rest of a team whose tag has room for only its first name. @param {import("../../shell/contract.js").Seat} seat */
function team({ members = [] }) {
  if (members.length <= NAMES_IN_A_TAG) return nothing;
  const names = list(members.slice(1).map(({ name }) => personName(name)));
  return html`<p class="sv-team">${withNames(t("with {names}", { names }))}</p>`;
}

/** Its back stays in sight, so that it is never taken for a thrown chip. @param {Laid} laid */
function hiddenChip({ hidden, won }) {
  if (!hidden) return nothing;
  const face = hidden === "secret" ? null : hidden;
  const words = face
    ? t("Face down: {colour}", { colour: colourName(face) })
    : t("A chip lies face down");
  return html`<span class="sv-hidden" role="img" aria-label=${words} data-luck=${won ? face === won.colour : nothing}>
    ${chipPicture(null)}${face && chipPicture(face)}
  </span>`;
}

/** Out of sight while there is none, so that a throw need not lay the seat out again. @param {Laid} laid */
function thrownChip({ bet, won }) {
  return html`<span
    class="sv-bet"
    role=${bet ? "img" : nothing}
    aria-label=${bet ? t("Thrown: {colour}", { colour: colourName(bet) }) : nothing}
    data-luck=${bet && won ? bet === won.colour : nothing}
    data-pays=${won ? `+${won.pays}` : nothing}
  >${chipPicture(bet)}</span>`;
}
