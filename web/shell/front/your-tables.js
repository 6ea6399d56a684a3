import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { gameNamed, games } from "../games.js";
import { codeName, codeParts, fewNames, seatName, withNames } from "../names.js";
import { link, tablePath } from "../navigation.js";
import { tonightsTable } from "../net/keys.js";
import { headline } from "../review/result.js";
import { t } from "../texts.js";
import { attempt, fold } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { element, renderKeepingFocus } from "../ui/render.js";
import { askTables, keptTables } from "./kept-tables.js";

/** @typedef {import("./kept-tables.js").KeptTable} KeptTable */

const MOST_NAMED = 5;

/** @param {KeptTable} table */
function stateInWords(table) {
  if (table.result) return headline(table, table.result);
  if (!table.isRunning) return t("In the lobby");
  return table.isMyTurn ? t("Your turn") : t("Under way");
}

/** @param {KeptTable} table */
function reviewButton({ code, key }) {
  const open = async () => (await import("../review/review.js")).reviewKept(code, key);
  return html`<button class="inlaid" aria-label=${t("Review the game at table {code}", { code })}
    @click=${attempt(open)}>${icon("review")}</button>`;
}

/** @param {KeptTable} table */
function entry(table) {
  const { page } = gameNamed(table.game);
  const names = table.seats.map((_, seat) => seatName(table, seat));
  const parts = html`<span translate="no">${page.title} · ${codeParts(table.code).join("-")}</span>
    <small>${withNames(fewNames(names, MOST_NAMED))}</small>
    <span class="table-state">${withNames(stateInWords(table))}</span>`;
  return html`<li>
    ${link(tablePath(table.code), parts, { class: "button extra" })}
    ${table.hasRecord && page.review ? reviewButton(table) : null}
  </li>`;
}

/** The evening's table while it is in use, or else a game that is under way. @param {KeptTable[]} tables */
function waitingTable(tables) {
  const tonights = tables.find(({ code }) => code === tonightsTable());
  if (tonights && !tonights.result) return tonights;
  const running = tables.filter(({ isRunning }) => isRunning);
  return running.find(({ isMyTurn }) => isMyTurn) ?? running[0] ?? tonights;
}

/** @param {KeptTable} table */
function wayBack(table) {
  const label = t("Back to table {code}", { code: codeName(table.code) });
  const state = `${gameNamed(table.game).page.title} · ${stateInWords(table)}`;
  const words = html`<span>${withNames(label)} <small>${withNames(state)}</small></span>`;
  return link(tablePath(table.code), [icon("play"), words], { class: "button primary" });
}

/** @param {string} title @param {KeptTable[]} tables */
function group(title, tables) {
  if (!tables.length) return null;
  return html`<section aria-label=${title}>
    <h2>${title}</h2>
    <ul>${repeat(tables, ({ code }) => code, entry)}</ul>
  </section>`;
}

/**
 * The table that waits for this device, and a list of them all. They are drawn at once as they were
 * last seen, and again when the tables have answered. No answer puts another table under a finger.
 */
export function yourTables() {
  const first = element(html`<div class="back-to-table"></div>`);
  const lists = element(html`<div class="your-tables"></div>`);
  const offered = () => keptTables().filter(({ game }) => games.has(game));
  const awaited = waitingTable(offered());
  const draw = () => {
    const tables = offered();
    const waiting = tables.find(({ code }) => code === awaited?.code);
    const open = tables.filter(({ result }) => !result);
    const over = tables.filter(({ result }) => result);
    const groups = [group(t("Go on with"), open), group(t("Look back at"), over)];
    renderKeepingFocus(waiting ? wayBack(waiting) : null, first);
    renderKeepingFocus(fold(t("Your tables"), groups), lists);
    first.hidden = !waiting;
    lists.hidden = !tables.length;
  };
  draw();
  askTables().then(draw);
  return [first, lists];
}
