// Which bots this device has beaten, and which games count for that.
import { games, levels } from "../games.js";
import { recall, remember } from "../preferences.js";

/**
 * @typedef {import("../contract.js").View} View
 * @typedef {{number: number, level: string, isFair: boolean}} Duel A game of one person and one bot.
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

/** @param {View} view */
function isUnaided({ table, seats, by_hand }) {
  const usual = Object.entries(games.get(table.game)?.facts.options ?? {});
  return (
    !by_hand &&
    !seats.some(({ minded, helper, members }) => minded || helper || members) &&
    usual.every(([name, value]) => JSON.stringify(table.options[name]) === JSON.stringify(value))
  );
}

/**
 * A game is for the next rung if it is first seen before its end, and stays fair until it is seen
 * with any help.
 * @param {View} view @param {Duel} [before] what the table's earlier views gave @returns {Duel | undefined}
 */
export function duelIn(view, before) {
  const { game, game_number: number, seats, mine, result } = view;
  if (!game) return undefined;
  if (before?.number === number) return { ...before, isFair: before.isFair && isUnaided(view) };
  const level = seats.length === 2 && mine.length === 1 && seats[1 - mine[0]].bot;
  if (result || !level || level !== nextLevel(view.table.game)) return undefined;
  return { number, level, isFair: isUnaided(view) };
}

/** A shared win is none. @param {View} view @param {Duel} [duel] */
export function isWon({ result, seats }, duel) {
  return !!duel?.isFair && result?.winners.length === 1 && !seats[result.winners[0]].bot;
}
