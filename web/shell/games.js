import pages from "built:games";
import { request } from "./net/api.js";
import { loadTexts } from "./texts.js";

/** @import {GameFacts, GamePage} from "./contract.js" */
/** @typedef {{facts: GameFacts, page: GamePage & Required<Pick<GamePage, Defaulted>>}} Game */
/** @typedef {"trophy" | "options" | "aids" | "extras" | "errors"} Defaulted */

/** The games that the page was built with, and that the server offers too. Filled by `loadGames`. @type {Map<string, Game>} */
export const games = new Map();
/** The bots' levels. @type {string[]} */
export const levels = [];

/** @param {GamePage} page @returns {Game["page"]} */
function withDefaults(page) {
  return {
    trophy: async () => document.createElement("span"),
    options: async () => Object.assign(document.createElement("div"), { show() {} }),
    aids: {},
    extras: [],
    errors: async () => ({}),
    ...page,
  };
}

export async function loadGames() {
  if (games.size) return;
  /** @type {{games: GameFacts[], levels: string[]}} */
  const offered = await request("GET", "api/games");
  for (const facts of offered.games) {
    const page = pages[facts.name];
    if (page) games.set(facts.name, { facts, page: withDefaults(page) });
  }
  levels.splice(0, levels.length, ...offered.levels);
}

/** Call into its page only after `useGame`. @param {string} name */
export function gameNamed(name) {
  return /** @type {Game} */ (games.get(name));
}

/** A game with its texts loaded, and its board on the way. @param {string} name */
export async function useGame(name) {
  const preloads = document.querySelector(`template[data-preload="${name}"]`);
  if (preloads instanceof HTMLTemplateElement) preloads.replaceWith(preloads.content);
  await loadTexts("shell", name);
  return gameNamed(name);
}
