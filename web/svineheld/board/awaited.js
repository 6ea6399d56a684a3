/** @import {GameView} from "../view.js" */

/** @param {GameView} view @param {number} seat */
export function isBot({ seats }, seat) {
  return !!(seats[seat].bot || seats[seat].minded);
}

/** The seats that hold the game up. Bots that throw after the people do not. @param {GameView} view */
export function awaited(view) {
  const { phase, waiting } = view.game;
  const people = waiting.filter((seat) => !isBot(view, seat));
  return phase === "bet" && view.table.settings.blind_bots && people.length ? people : waiting;
}
