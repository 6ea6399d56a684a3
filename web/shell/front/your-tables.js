import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { gameNamed, games } from "../games.js";
import { codeName, codeParts, fewNames, seatName, withNames } from "../names.js";
import { link, tablePath } from "../navigation.js";
import { Refusal, request } from "../net/api.js";
import { relaying } from "../net/backend.js";
import { forgetKey, keys, tableRoute, tonightsTable } from "../net/keys.js";
import { headline } from "../review/result.js";
import { t } from "../texts.js";
import { attempt, button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { element, renderKeepingFocus } from "../ui/render.js";
import { keptTables, noteTable } from "./kept-tables.js";

/** @typedef {import("./kept-tables.js").KeptTable} KeptTable */

const MOST_ASKED = 12;
const FIRST_SHOWN = 2;
const MOST_NAMED = 5;

/** It needs no answer from the server, so it moves nothing under a finger. */
export function backToTable() {
  const code = tonightsTable();
  if (!code) return null;
  const label = withNames(t("Back to table {code}", { code: codeName(code) }));
  return link(tablePath(code), [icon("back"), label], { class: "button primary back-to-table" });
}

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

/** Keeps what the table says now. @param {{code: string, key: string}} kept */
async function ask({ code, key }) {
  if (relaying?.isElsewhere(code)) return;
  try {
    noteTable(await request("GET", tableRoute(code), { key }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (["no-such-table", "bad-key"].includes(error.code)) forgetKey(code);
  }
}

/**
 * Drawn at once as they were last seen, and again when the tables have answered.
 * @param {() => void} changed is then called
 */
export function yourTables(changed) {
  const lists = element(html`<div class="your-tables"></div>`);
  let most = FIRST_SHOWN;
  const showAll = () => {
    most = Infinity;
    draw();
  };
  const group = (/** @type {string} */ title, /** @type {KeptTable[]} */ tables) => {
    if (!tables.length) return null;
    const more = t("{n} more", { n: tables.length - most });
    return html`<section aria-label=${title}>
      <h2>${title}</h2>
      <ul>${repeat(tables.slice(0, most), ({ code }) => code, entry)}</ul>
      ${tables.length > most ? button(more, showAll, { class: "quiet", icon: "down" }) : null}
    </section>`;
  };
  const draw = () => {
    const tables = keptTables().filter(({ game }) => games.has(game));
    const open = tables.filter(({ result }) => !result);
    const over = tables.filter(({ result }) => result);
    renderKeepingFocus([group(t("Go on with"), open), group(t("Look back at"), over)], lists);
    lists.hidden = !tables.length;
  };
  draw();
  Promise.all(keys().slice(0, MOST_ASKED).map(ask)).then(() => {
    draw();
    changed();
  });
  return lists;
}
