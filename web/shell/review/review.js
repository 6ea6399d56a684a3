import { html } from "lit-html";
import { errorText } from "../errors.js";
import { gameNamed, games } from "../games.js";
import { Refusal, request } from "../net/api.js";
import { loadTexts, t } from "../texts.js";
import { openDialog } from "../ui/dialog.js";
import { download } from "../ui/download.js";
import { openSheet } from "../ui/sheet.js";

/** @param {import("../contract.js").Reviewed} reviewed */
async function openReview(reviewed) {
  await loadTexts(reviewed.game, `${reviewed.game}/whole`);
  const { page } = gameNamed(reviewed.game);
  if (!page.review) throw new Refusal({ code: "not-found" });
  openDialog(t("Review of {game}", { game: page.title }), await page.review(reviewed), {
    wide: true,
  });
}

/** The table's last finished game. @param {import("../net/table.js").Table} table */
export async function reviewTable(table) {
  const reviewed = await table.request("GET", "/review");
  const { seats } = table.view;
  const stillSit = JSON.stringify(seats.map(({ name }) => name)) === JSON.stringify(reviewed.seats);
  await openReview({ ...reviewed, badges: stillSit ? seats.map(({ badge }) => badge) : undefined });
}

/** @param {import("../net/table.js").Table} table */
export async function saveRecord(table) {
  const record = await table.request("GET", "/record");
  const day = new Date().toLocaleDateString("sv");
  const file = new Blob([JSON.stringify(record)], { type: "application/json" });
  download(`${record.game}-${day}-${table.code}.json`, file);
}

/** @param {File} body a saved record */
export async function reviewFile(body) {
  try {
    await openReview(await request("POST", "api/review", { body }));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "offline") throw error;
    const own = await Promise.all([...games.values()].map(({ page }) => page.errors()));
    openSheet(
      t("Review a saved game"),
      html`<p class="address"><bdi translate="no">${body.name}</bdi></p>
        <p>${errorText(error, Object.assign({}, ...own))}</p>
        <p class="note">${t("Pick a file that was made with “Save the game”.")}</p>`,
    );
  }
}
