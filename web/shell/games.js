import pages from "built:games";
import { request } from "./net/api.js";
import { loadTexts } from "./texts.js";

/** @typedef {{facts: import("./contract.js").GameFacts, page: import("./contract.js").GamePage}} Game */

/** Filled by `loadGames`. @type {Map<string, Game>} */
export const games = new Map();
/** The bots' levels. @type {string[]} */
export const levels = [];

export async function loadGames() {
  if (games.size) return;
  /** @type {{games: Game["facts"][], levels: string[]}} */
  const offered = await request("GET", "api/games");
  for (const facts of offered.games) games.set(facts.name, { facts, page: pages[facts.name] });
  levels.splice(0, levels.length, ...offered.levels);
}

/** Call into its page only after `useGame`. @param {string} name */
export function gameNamed(name) {
  return /** @type {Game} */ (games.get(name));
}

/** A game with its texts loaded. @param {string} name */
export async function useGame(name) {
  await loadTexts("shell", name);
  return gameNamed(name);
}
