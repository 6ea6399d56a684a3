// What this device last saw at each of its tables, so that the front page needs no answer.
import { Refusal, request } from "../net/api.js";
import { relaying } from "../net/backend.js";
import { forgetKey, keys, tableRoute } from "../net/keys.js";
import { recall, remember } from "../preferences.js";
import { beat, duelIn } from "../progress/rungs.js";

/**
 * @typedef {object} Seen
 * @property {string} game
 * @property {import("../contract.js").Seat[]} seats
 * @property {boolean} isRunning
 * @property {boolean} isMyTurn
 * @property {import("../contract.js").Result | null} result
 * @property {boolean} hasRecord
 * @property {import("../progress/rungs.js").Duel} [duel]
 * @typedef {Seen & {code: string, key: string}} KeptTable
 */

const NAME = "tables";
const MOST_ASKED = 12;

/** @returns {Record<string, Seen>} */
const stored = () => recall(NAME, {});

/** Those where someone sits, the last visited first. @returns {KeptTable[]} */
export function keptTables() {
  const seen = stored();
  return keys()
    .map((kept) => ({ ...seen[kept.code], ...kept }))
    .filter(({ seats }) => seats?.length);
}

/** Call it for each view. It also moves the device up a ladder. @param {import("../contract.js").View} view */
export function noteTable(view) {
  const { code, game } = view.table;
  const all = stored();
  const duel = duelIn(view, all[code]?.duel);
  if (duel && view.ladder?.won) beat(game, duel.level);
  /** @type {Seen} */
  const seen = {
    game,
    seats: view.seats,
    isRunning: !!view.game && !view.result,
    isMyTurn: view.moves.length > 0,
    result: view.result,
    hasRecord: !!view.last_finished,
    duel,
  };
  if (JSON.stringify(seen) === JSON.stringify(all[code])) return;
  all[code] = seen;
  remember(NAME, Object.fromEntries(keys().map((kept) => [kept.code, all[kept.code]])));
}

/** @param {{code: string, key: string}} kept */
async function ask({ code, key }) {
  if (relaying?.isElsewhere(code)) return;
  try {
    noteTable(await request("GET", tableRoute(code), { key }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (["no-such-table", "bad-key"].includes(error.code)) forgetKey(code);
  }
}

/** Keeps what the latest tables say now. */
export function askTables() {
  return Promise.all(keys().slice(0, MOST_ASKED).map(ask));
}
