// The key pair of each table that this device has opened, and when guests were last welcome there.
import { recall, remember } from "../preferences.js";

/** @typedef {{code: string, pair: import("../../relay/secrets.js").StoredPair, invitedAt: number}} OwnTable */

const NAME = "own-tables";
/** More than a device has keys to. */
const MOST_KEPT = 100;
const MOST_HOSTED = 3;
const EVENING_MS = 12 * 3600 * 1000;

/** The last used first. @returns {OwnTable[]} */
export const ownTables = () => recall(NAME, []);

/** @param {string} code */
export const ownTable = (code) => ownTables().find((table) => table.code === code);

/** @param {OwnTable} table */
export function keepOwnTable(table) {
  const others = ownTables().filter(({ code }) => code !== table.code);
  remember(NAME, [table, ...others].slice(0, MOST_KEPT));
}

/** So that a table which is still played at is never the one to be forgotten. @param {string} code */
export function noteUse(code) {
  const table = ownTable(code);
  if (table) keepOwnTable(table);
}

/** Guests play on while the host looks at another page, but not for ever. */
export function tablesToHost() {
  const tonights = ownTables().filter(({ invitedAt }) => Date.now() - invitedAt < EVENING_MS);
  return Object.fromEntries(tonights.slice(0, MOST_HOSTED).map(({ code, pair }) => [code, pair]));
}
