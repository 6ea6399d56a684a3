import { html } from "lit-html";
import { personName, seatLabel } from "../names.js";
import { list, t } from "../texts.js";
import { cssVars } from "./css-vars.js";
import { icon } from "./icons.js";

/** @typedef {import("../names.js").Seating} Seating */

const LONGEST_PLAIN_NAME = 12;

/** Star, moon, bolt, heart, leaf, fish, drop, flower, fir and note. */
const SHAPES = [
  "M12 1l3.3 7 7.7 1-5.6 5.3 1.4 7.7-6.8-3.8L5.2 22l1.4-7.7L1 9l7.7-1z",
  "M11 2a10 10 0 1 0 11 12A8.5 8.5 0 0 1 11 2z",
  "M15 1L4 14h6l-1 9 11-13h-6z",
  "M12 22C-6 10 6-2 12 7c6-9 18 3 0 15z",
  "M21 3C7 2 1 9 5 17l-3 4 1 1 4-3c8 4 15-2 14-16z",
  "M1 6l5 4c5-7 13-6 17 2-4 8-12 9-17 2l-5 4zM17 9.5a1.5 1.5 0 1 0 .1 0z",
  "M12 1c3 5 8 9 8 14a8 8 0 0 1-16 0c0-5 5-9 8-14z",
  "M8 8a4.6 4.6 0 1 1 8 0 4.6 4.6 0 1 1 0 8 4.6 4.6 0 1 1-8 0 4.6 4.6 0 1 1 0-8zM12 9.5a2.5 2.5 0 1 0 .1 0z",
  "M12 0l7 10h-3l6 9h-8v4h-4v-4H2l6-9H5z",
  "M7 4l14-3v15.5a3.7 3.7 0 1 1-2.5-3.5V6.5l-9 2V19A3.7 3.7 0 1 1 7 15.5z",
];
/** With ten shapes, forty badges pass before a pair comes again. */
const COLOURS = 8;

/** A CSS colour. @param {number} badge */
export function badgeColour(badge) {
  return `var(--badge-${badge % COLOURS})`;
}

/** @param {number} badge */
export function seatBadge(badge) {
  const colour = cssVars({ "--badge": badgeColour(badge) });
  return html`<svg class="seat-badge" viewBox="0 0 24 24" aria-hidden="true" ${colour}><path d=${SHAPES[badge % SHAPES.length]} /></svg>`;
}

/** @param {import("./icons.js").IconName} name @param {string} title */
function mark(name, title) {
  return html`<span class="seat-mark" role="img" aria-label=${title} title=${title}>${icon(name)}</span>`;
}

/** A long name is smaller, and may take two lines. @param {Seating} view @param {number} seat */
export function seatTag(view, seat) {
  const {
    members,
    badge,
    bot,
    minded,
    was_minded: wasMinded,
    helper,
    aids,
    twin,
  } = view.seats[seat];
  const name = seatLabel(view.seats[seat]);
  const whole = members ? list(members.map((member) => personName(member.name))) : name;
  const parts = [
    seatBadge(badge),
    html`<bdi class="seat-name" dir="ltr" translate="no" title=${whole}>${name}</bdi>`,
    twin ? html`<span class="seat-twin"> (${twin})</span>` : null,
    bot ? mark("bot", t("Bot")) : null,
    minded ? mark("bot", t("A bot minds this seat")) : null,
    !minded && wasMinded ? mark("bot", t("A bot minded this seat")) : null,
    !minded && view.away?.includes(seat) ? mark("away", t("Away")) : null,
    helper ? mark("bulb", t("A young child")) : null,
    aids?.length ? mark("eye", t("Uses a colour aid")) : null,
  ];
  return html`<span class=${name.length > LONGEST_PLAIN_NAME ? "seat-tag long" : "seat-tag"}>${parts}</span>`;
}
