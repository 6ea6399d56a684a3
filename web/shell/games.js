/** @import {GameFacts, GamePage} from "./contract.js" */
/** @typedef {{facts: GameFacts, page: GamePage & Required<Pick<GamePage, Defaulted>>}} Game */
/** @typedef {"trophy" | "options" | "aids" | "extras" | "errors"} Defaulted */
/** @typedef {"invite" | "rescue" | "print-to-order"} Ability With `invite`, other devices can come. */

/** The games that the page was built with, and that the backend offers too. Filled by `offer`. @type {Map<string, Game>} */
export const games = new Map();
/** The bots' levels. @type {string[]} */
export const levels = [];
/** @type {Set<Ability>} */
let abilities = new Set();

/** @param {GamePage} page @returns {Game["page"]} */
function withDefaults(page) {
  return {
    trophy: async () => document.createElement("span"),
    options: async () => Object.assign(document.createElement("div"), { show() {} }),
    aids: {},
    extras: async () => [],
    errors: async () => ({}),
    ...page,
  };
}

/**
 * @param {{games: GameFacts[], levels: string[], can: Ability[]}} offered the answer to `api/games`
 * @param {Record<string, GamePage>} pages
 */
export function offer(offered, pages) {
  for (const facts of offered.games) {
    const page = pages[facts.name];
    if (page) games.set(facts.name, { facts, page: withDefaults(page) });
  }
  levels.splice(0, levels.length, ...offered.levels);
  abilities = new Set(offered.can);
}

/** @param {Ability} ability */
export function backendCan(ability) {
  return abilities.has(ability);
}

/** Call into its page only after `useGame`. @param {string} name */
export function gameNamed(name) {
  return /** @type {Game} */ (games.get(name));
}
