// Which bots this device has beaten, and which of its games are for the next rung.
import * as v from "valibot";
import { levels } from "../games.js";
import { recall } from "../preferences.js";
import { Kept } from "./kept.js";
import { OBJECT, WORD } from "./schemas.js";

/**
 * @typedef {import("../contract.js").View} View
 * @typedef {{number: number, level: string}} Duel A game for the next rung.
 */

/** The levels that have been beaten, by game. @type {Kept<Record<string, string[]>>} */
export const LADDERS = new Kept({
  name: "ladders",
  // `v.record` passes over a name such as `__proto__`, and does not refuse it.
  schema: v.pipe(
    OBJECT,
    v.check((games) => Object.keys(games).every((game) => v.is(WORD, game))),
    v.record(WORD, v.array(WORD)),
  ),
  blank: {},
  merge(one, other) {
    const all = [...Object.entries(one), ...Object.entries(other)];
    const union = (/** @type {string} */ game) =>
      [...new Set(all.flatMap(([name, won]) => (name === game ? won : [])))].sort();
    return Object.fromEntries(
      all
        .map(([game]) => game)
        .sort()
        .map((game) => [game, union(game)]),
    );
  },
  released: () => recall("ladders", {}),
});

/** @param {string} game */
export function beaten(game) {
  return LADDERS.value[game] ?? [];
}

/** @param {string} game @param {string} level */
export function beat(game, level) {
  if (!beaten(game).includes(level)) LADDERS.add({ [game]: [level] });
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
