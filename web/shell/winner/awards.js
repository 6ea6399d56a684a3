/** @import {GamePage, Worded} from "../contract.js" */

/**
 * What is said of each seat in the game that has just ended: of one, the moment that decided it. And the own card's award.
 * @param {import("../net/table.js").Table} table @param {GamePage} page
 * @param {() => boolean} wanted asks again for as long as this holds
 * @returns {Promise<{bySeat: Map<number, Worded>, ofCard?: unknown}>}
 */
export async function loadAwards(table, page, wanted) {
  const bySeat = new Map();
  if (!page.awards) return { bySeat };
  const { view } = table;
  /** @type {import("../types.js").Ceremony} */
  const {
    moment,
    awards,
    own_card: card,
  } = await table.request("GET", `/awards?game=${view.game_number}`, {
    wanted,
  });
  const word = await page.awards();
  for (const award of moment ? [...awards, moment] : awards) {
    bySeat.set(award.seat, word(award, view));
  }
  return { bySeat, ofCard: card && (await page.cardAward?.(view, card)) };
}
