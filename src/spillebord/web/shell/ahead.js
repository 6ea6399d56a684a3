// What a game needs after its first turn. It is fetched early, so that it opens at once, and also
// while the Wi-Fi is down.
import { useStyle } from "./dom.js";
import { useGame } from "./games.js";
import "./menu.js";
import "./rules.js";
import "./winner.js";

/** @param {string} game */
export async function fetchAhead(game) {
  const { page } = await useGame(game);
  const styles = ["./sheet.css", "./winner.css"].map((file) => useStyle(import.meta.resolve(file)));
  await Promise.all([page.rules(), page.trophy(), ...styles]);
}
