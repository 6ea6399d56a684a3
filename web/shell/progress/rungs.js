// Which bots this device has beaten, and which of its games are for the next rung.
import { levels } from "../games.js";
import { recall, remember } from "../preferences.js";

/**
 * @typedef {import("../contract.js").View} View
 * @typedef {{number: number, level: string}} Duel A game for the next rung.
 */

const NAME = "ladders";

/** The levels that have been beaten in a game. @param {string} game @returns {string[]} */
export function beaten(game) {
  const found = ladders()[game];
  return Array.isArray(found) ? found : [];
}

/** @returns {Record<string, string[]>} */
export function ladders() {
  return recall(NAME, {});
}

/** @param {string} game @param {string} level */
export function beat(game, level) {
  const before = beaten(game);
  if (!before.includes(level)) remember(NAME, { ...ladders(), [game]: [...before, level] });
}

/** The lowest level that is still to be beaten, if any. @param {string} game */
export function nextLevel(game) {
  return levels.find((level) => !beaten(game).includes(level));
}

/**
 * The table says whether a game counts. It is for the next rung if it was so before its end, or an
 * old win over a higher bot would count once the ladder has reached it.
 * @param {View} view @param {Duel} [before] what the table's earlier views gave @returns {Duel | undefined}
 */
export function duelIn({ ladder, game_number: number, result, table }, before) {
  if (!ladder) return undefined;
  const { level } = ladder;
  const isForRung = before?.number === number || (!result && level === nextLevel(table.game));
  return isForRung ? { number, level } : undefined;
}
