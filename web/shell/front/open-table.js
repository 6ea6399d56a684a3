import { games } from "../games.js";
import { request } from "../net/api.js";
import { keepKey } from "../net/keys.js";

/** A new table, with this device as its host. @param {string} game @returns {Promise<{code: string, key: string}>} */
export async function openTable(game) {
  const wanted = [...games].flatMap(([name, { page }]) =>
    page.settings ? [[name, page.settings]] : [],
  );
  const { [game]: settings, ...later_settings } = Object.fromEntries(wanted);
  const body = { game, settings, later_settings };
  const { code, key } = await request("POST", "api/tables", { body });
  keepKey(code, key);
  return { code, key };
}
