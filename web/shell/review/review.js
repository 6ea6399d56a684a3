import { html } from "lit-html";
import { today } from "../clock.js";
import { errorText } from "../errors.js";
import { gameNamed, games } from "../games.js";
import { loadTexts } from "../loading.js";
import { reviewedSeating, withNames } from "../names.js";
import { Refusal, request, requestFile } from "../net/api.js";
import { tableRoute } from "../net/keys.js";
import { language, t } from "../texts.js";
import { openDialog } from "../ui/dialog.js";
import { download } from "../ui/download.js";
import { icon } from "../ui/icons.js";
import { seatTag } from "../ui/seat-tag.js";
import { openSheet } from "../ui/sheet.js";
import { headline, ranking } from "./result.js";
import "./review.css";

/** A class of forty would push the review itself off the screen. */
const MOST_RANKED = 5;

/** @param {import("../contract.js").Reviewed} reviewed @param {(points: number) => string} score */
function ending(reviewed, score) {
  const [{ result }, seating] = [reviewed, reviewedSeating(reviewed)];
  if (!result.winners.length) return null;
  const standing = (/** @type {number} */ seat) =>
    html`<li>${seatTag(seating, seat)}<small>${score(result.scores[seat])}</small></li>`;
  return html`<section class="review-result">
    <h3>${icon("crown")}${withNames(headline(seating, result))}</h3>
    <ol>${ranking(result).slice(0, MOST_RANKED).map(standing)}</ol>
  </section>`;
}

/** @param {import("../contract.js").Reviewed} reviewed */
async function openReview(reviewed) {
  await loadTexts(reviewed.game);
  const { page } = gameNamed(reviewed.game);
  if (!page.review) throw new Refusal({ code: "not-found" });
  const content = html`${ending(reviewed, page.score)}${await page.review(reviewed)}`;
  openDialog(t("Review of {game}", { game: page.title }), content, { wide: true });
}

/** The table's last finished game. @param {import("../net/table.js").Table} table */
export async function reviewTable(table) {
  await openReview(await table.request("GET", "/review"));
}

/** The same, from the front page. @param {string} code @param {string} key */
export async function reviewKept(code, key) {
  await openReview(await request("GET", tableRoute(code, "/review"), { key }));
}

/** @param {import("../net/table.js").Table} table */
export async function saveRecord(table) {
  const record = await table.request("GET", "/record");
  const file = new Blob([JSON.stringify(record)], { type: "application/json" });
  download(`${record.game}-${today()}-${table.code}.json`, file);
}

/** A spreadsheet expects its system's separator, whatever language the page has been set to. */
const separator = () =>
  (0.5).toLocaleString(navigator.language).includes(",") ? "semicolon" : "comma";

/** The last finished game, as CSV. @param {import("../net/table.js").Table} table @param {"results" | "answers"} what */
export async function saveSheet({ code, key, view }, what) {
  const game = what === "answers" ? view.last_with_answers : view.last_finished;
  const route = tableRoute(
    code,
    `/${what}.csv?game=${game}&lang=${language()}&separator=${separator()}`,
  );
  const name = `spillebord-${today()}-${code}${what === "answers" ? "-answers" : ""}.csv`;
  download(name, await requestFile("GET", route, { key }));
}

/** @param {File} body a saved record */
export async function reviewFile(body) {
  try {
    await openReview(await request("POST", "api/review", { body }));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "offline") throw error;
    await loadTexts(...games.keys());
    const own = await Promise.all([...games.values()].map(({ page }) => page.errors()));
    openSheet(
      t("Review a saved game"),
      html`<p class="address"><bdi translate="no">${body.name}</bdi></p>
        <p>${errorText(error, Object.assign({}, ...own))}</p>
        <p class="note">${t("Pick a file that was made with “Save the game”.")}</p>`,
    );
  }
}
