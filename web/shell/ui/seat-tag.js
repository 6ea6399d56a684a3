import { html } from "lit-html";
import { t } from "../texts.js";
import { cssVars } from "./css-vars.js";
import { icon } from "./icons.js";

/** @typedef {{seats: import("../contract.js").Seat[], away?: number[]}} Seating */

const LONGEST_PLAIN_NAME = 12;

/** Star, moon, bolt, heart and leaf: a badge is never told by its colour alone. */
const EMBLEMS = [
  "M12 1l3.3 7 7.7 1-5.6 5.3 1.4 7.7-6.8-3.8L5.2 22l1.4-7.7L1 9l7.7-1z",
  "M11 2a10 10 0 1 0 11 12A8.5 8.5 0 0 1 11 2z",
  "M15 1L4 14h6l-1 9 11-13h-6z",
  "M12 22C-6 10 6-2 12 7c6-9 18 3 0 15z",
  "M21 3C7 2 1 9 5 17l-3 4 1 1 4-3c8 4 15-2 14-16z",
];

/** @param {number} badge */
export function seatBadge(badge) {
  const colour = cssVars({ "--badge": `var(--badge-${badge})` });
  return html`<svg class="seat-badge" viewBox="0 0 24 24" aria-hidden="true" ${colour}><path d=${EMBLEMS[badge]} /></svg>`;
}

/** A seat's number among those of the same name, or 0. @param {Seating} view @param {number} seat */
function twinNumber({ seats }, seat) {
  const plain = (/** @type {string} */ name) => name.trim().normalize().toLowerCase();
  const twins = seats.filter(({ name }) => plain(name) === plain(seats[seat].name));
  // By badge, which a seat keeps when the seats are reordered.
  return twins.length > 1 ? twins.filter(({ badge }) => badge <= seats[seat].badge).length : 0;
}

/** @param {Seating} view @param {number} seat */
export function seatName(view, seat) {
  const twin = twinNumber(view, seat);
  return view.seats[seat].name + (twin ? ` (${twin})` : "");
}

/** @param {import("./icons.js").IconName} name @param {string} title */
function mark(name, title) {
  return html`<span class="seat-mark" role="img" aria-label=${title} title=${title}>${icon(name)}</span>`;
}

/** A long name is smaller, and may take two lines. @param {Seating} view @param {number} seat */
export function seatTag(view, seat) {
  const { name, badge, bot, minded, helper, aids } = view.seats[seat];
  const twin = twinNumber(view, seat);
  const parts = [
    seatBadge(badge),
    html`<bdi class="seat-name" title=${name}>${name}</bdi>`,
    twin ? html`<span class="seat-twin"> (${twin})</span>` : null,
    bot ? mark("bot", t("Bot")) : null,
    minded ? mark("bot", t("A bot minds this seat")) : null,
    !minded && view.away?.includes(seat) ? mark("away", t("Away")) : null,
    helper ? mark("bulb", t("Has the helper")) : null,
    aids?.length ? mark("eye", t("Uses a colour aid")) : null,
  ];
  return html`<span class=${name.length > LONGEST_PLAIN_NAME ? "seat-tag long" : "seat-tag"}>${parts}</span>`;
}
