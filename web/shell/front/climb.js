// Starting a rung's game, and going on from one that is won.
import { levelName } from "../lobby/seats.js";
import { spareName } from "../names.js";
import { go, tablePath } from "../navigation.js";
import { preference } from "../preferences.js";
import { nextLevel } from "../progress/rungs.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { keptTables } from "./kept-tables.js";
import { openTable } from "./open-table.js";

/** @typedef {import("../contract.js").View} View */

/** @param {string} game @param {string} level */
async function startDuel(game, level) {
  const { code } = await openTable(game, [
    { type: "sit", name: preference("name") || spareName({ seats: [] }) },
    { type: "add-bot", level },
    { type: "start" },
  ]);
  return code;
}

/** Goes on with the game for this rung, or starts one. @param {string} game @param {string} level */
export async function playRung(game, level) {
  const begun = keptTables().find(
    (kept) => kept.game === game && kept.isRunning && kept.duel?.level === level,
  );
  go(tablePath(begun?.code ?? (await startDuel(game, level))));
}

/** @param {View} view */
function winsRung(view) {
  return (
    view.ladder?.won && keptTables().some(({ code, duel }) => code === view.table.code && duel)
  );
}

/** For the winner's screen of a game that has won a rung. @param {View} view */
export function nextRung(view) {
  const { game } = view.table;
  const level = nextLevel(game);
  if (!level || !winsRung(view)) return null;
  const label = t("Next bot: {level}", { level: levelName(level) });
  return button(label, () => playRung(game, level), { class: "primary", icon: "bot" });
}

/** For the same screen, at the top of the ladder. @param {View} view */
export function ladderNote(view) {
  return !nextLevel(view.table.game) && winsRung(view) ? t("You have beaten every bot!") : "";
}
