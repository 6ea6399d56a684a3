import { html } from "lit-html";
import { deviceName, deviceSubject, seatName, subjectName } from "../../shell/names.js";
import { t } from "../../shell/texts.js";
import "./teams.css";

/** @typedef {import("../view.js").IllusionView} View @typedef {import("./scene.js").Scene} Scene */

/** What a sentence about a seat begins with. @param {View} view @param {number} seat */
export function playerName(view, seat) {
  const isOwnTeam = view.seats[seat].members && isOnlySeat(view, seat);
  return isOwnTeam ? t("Your team") : subjectName(view, seat);
}

/** On a tablet with several seats, "you" could be anyone. @param {View} view @param {number} seat */
export function isOnlySeat({ mine }, seat) {
  return mine.length === 1 && mine[0] === seat;
}

/** Whether someone on another device shares the seat on turn. @param {View} view */
export function hasTeammates({ seats, game, device }) {
  return seats[game.on_turn ?? -1]?.members?.some((member) => member.device !== device) ?? false;
}

/** The teammates who try a gap, or with null, a doubt. @param {Scene} scene @param {number | null} at */
export function trying({ view, tries }, at) {
  return tries
    .filter(({ move }) => (move.at ?? null) === at)
    .map(({ device }) => deviceName(view, device));
}

/** The gap that is being tried, for a device that is not on turn. @param {View} view @param {Scene["tries"]} tries */
export function watchedGap({ mine, game }, tries) {
  const at = tries.at(-1)?.move.at;
  return at === undefined || mine.includes(game.on_turn ?? -1) ? null : Number(at);
}

/** A flag on what they try. Screen readers are told in words. @param {string[]} names */
export function flag(names) {
  if (!names.length) return null;
  const more = names.length > 1 ? html`<b>+${names.length - 1}</b>` : null;
  return html`<span class="ill-flag" aria-hidden="true">
    <bdi translate="no">${names[0]}</bdi>${more}
  </span>`;
}

/** The newest of the others' tries, in words. @param {Scene} scene */
export function tryInWords({ view, tries, chosen }) {
  const tried = tries.at(-1);
  if (!tried) return null;
  const isTeam = !!view.seats[tried.seat].members;
  const name = isTeam ? deviceSubject(view, tried.device) : seatName(view, tried.seat);
  if (tried.move.type === "doubt") return t("{name} wants to doubt.", { name });
  if (tried.move.at === chosen) return t("{name} agrees. Tap again to leave it there.", { name });
  return t("{name} is trying place {n}.", { name, n: Number(tried.move.at) + 1 });
}
