import { useGame } from "../loading.js";

// What a game needs after its first turn. It is fetched early, so that it opens at once, and also
// while the Wi-Fi is down.

/** @param {string} game */
export async function fetchAhead(game) {
  const { page } = await useGame(game);
  await Promise.all([
    import("./menu.js"),
    import("../winner/winner.js"),
    import("../dialogs/rules.js"),
    import("../lobby/seat-dialog.js"),
    page.rules(),
    page.trophy(),
    page.awards?.(),
  ]);
  performance.mark("prefetched");
}
