import { useGame } from "../loading.js";
import { t } from "../texts.js";
import { openDialog } from "../ui/dialog.js";

/** @param {string} name */
export async function openRules(name) {
  const { page } = await useGame(name);
  openDialog(t("How to play {game}", { game: page.title }), await page.rules(), { wide: true });
}
