// What a game needs after its first turn. It is fetched early, so that it opens at once, and also
// while the Wi-Fi is down.
import { useGame } from "./games.js";
import "./table/menu.js";
import "./dialogs/rules.js";
import "./table/winner.js";
import "./ui/sheet.css";

/** @param {string} game */
export async function fetchAhead(game) {
  const { page } = await useGame(game);
  await Promise.all([page.rules(), page.trophy()]);
}
