import { games } from "../games.js";
import { go, tablePath } from "../navigation.js";
import { request } from "../net/api.js";
import { keepKey, tableRoute } from "../net/keys.js";

/**
 * A new table, with this device as its host.
 * @param {string} game @param {import("../contract.js").Command[]} [commands] are sent to it at once
 * @param {{options?: object, settings?: object}} [choices]
 * @returns {Promise<{code: string, key: string}>}
 */
export async function openTable(game, commands = [], choices = {}) {
  const wanted = [...games].flatMap(([name, { page }]) =>
    page.settings ? [[name, page.settings]] : [],
  );
  const { [game]: settings, ...later_settings } = Object.fromEntries(wanted);
  const body = { game, settings, later_settings, ...choices };
  const { code, key } = await request("POST", "api/tables", { body });
  keepKey(code, key);
  for (const command of commands) {
    const body = { id: `opening-${command.type}`, ...command };
    await request("POST", tableRoute(code, "/commands"), { key, body });
  }
  return { code, key };
}

/** Goes to a new table. @param {string} game */
export async function play(game) {
  go(tablePath((await openTable(game)).code));
}

/** Goes to a new table with this one's choices. @param {import("../contract.js").View} view */
export async function openFreshTable({ table, tv }) {
  const { game, options, settings, match, locked } = table;
  /** @type {import("../contract.js").Command[]} */
  const commands = [];
  if (match) commands.push({ type: "set-match", first_to: /** @type {2 | 3} */ (match.first_to) });
  if (locked) commands.push({ type: "lock", locked });
  if (tv) commands.push({ type: "set-tv", tv });
  const { code } = await openTable(game, commands, { options, settings });
  go(tablePath(code));
}
