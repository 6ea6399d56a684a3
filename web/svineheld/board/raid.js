import { html, nothing, svg } from "lit-html";
import { seatTag } from "../../shell/ui/seat-tag.js";
import { partName, partPicture, pigPicture } from "../pieces/pig.js";

/** @import {Display, Raiding} from "./display.js" */

/** These lie over a pig, in its own measure. */
const MASK = svg`<path
  class="sv-mask"
  d="M52 76Q84 48 108 58Q140 38 176 60L200 72 236 48 228 78 246 100 200 88Q184 120 140 122L112 108Q84 118 54 102Z"
/><path class="sv-eyes" d="M70 84Q88 72 104 90Q86 102 70 84ZM118 88Q136 64 160 78Q144 102 118 88Z"
/><path class="sv-mask" d="M78 87a6 6 0 1 0 0-.1ZM126 85a7 7 0 1 0 0-.1Z" />`;
const SWEAT = svg`<path
  class="sv-sweat"
  d="M250 50q0-34 26-38 14 26-26 38ZM268 68q20-26 44-14-2 28-44 14ZM18 74q-30-8-28-34 30-6 28 34Z"
/>`;

/** What a seat's pig wears in a raid. @param {Raiding | null} raid @param {number} seat */
export function costume(raid, seat) {
  if (seat === raid?.thief) return MASK;
  return seat === raid?.victim ? SWEAT : null;
}

/** @param {Raiding | null} raid @param {number} seat */
export function roleIn(raid, seat) {
  if (!raid) return nothing;
  return { [raid.thief]: "thief", [raid.victim]: "victim" }[seat] ?? "onlooker";
}

/**
 * The raid, played out over the wheel: the thief creeps up behind the victim, and the part is held
 * up between them. The headline and the announcements tell the same to a screen reader.
 * @param {Display} display
 */
export function raidScene({ view, pigs, raid }) {
  if (!raid) return nothing;
  const { loot } = raid;
  const unknown = view.game.waiting.includes(raid.thief) ? "?" : null;
  const actor = (
    /** @type {number} */ seat,
  ) => html`<div data-actor=${seat} data-role=${roleIn(raid, seat)}>
    <div class="sv-actor">${pigPicture(pigs[seat], false, costume(raid, seat))}</div>
    ${seatTag(view, seat)}
  </div>`;
  return html`<div class="sv-raid" aria-hidden="true">
    <div class="sv-scene">
      ${actor(raid.victim)}
      <div class="sv-loot">
        <div class=${loot || unknown ? "sv-held" : nothing}>${loot ? partPicture(loot) : unknown}</div>
        <b>${loot && partName(loot)}</b>
      </div>
      ${actor(raid.thief)}
    </div>
  </div>`;
}
