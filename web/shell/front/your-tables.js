import { html, render } from "lit-html";
import { gameNamed } from "../games.js";
import { codeName, fewNames, seatName, withNames } from "../names.js";
import { link, tablePath } from "../navigation.js";
import { request } from "../net/api.js";
import { forgetKey, keys, tableRoute, tonightsTable } from "../net/keys.js";
import { t } from "../texts.js";
import { icon } from "../ui/icons.js";
import { element } from "../ui/render.js";

const MOST_LISTED = 12;
const MOST_NAMED = 5;

/** It needs no answer from the server, so it moves nothing under a finger. */
export function backToTable() {
  const code = tonightsTable();
  if (!code) return null;
  const label = withNames(t("Back to table {code}", { code: codeName(code) }));
  return link(tablePath(code), [icon("back"), label], { class: "button primary back-to-table" });
}

/** @param {{code: string, key: string}} kept */
async function entry({ code, key }) {
  /** @type {import("../net/table.js").View | undefined} */
  const view = await request("GET", tableRoute(code), { key }).catch((error) => {
    if (["no-such-table", "bad-key"].includes(error.code)) forgetKey(code);
  });
  if (!view?.seats.length) return [];
  const names = view.seats.map((_, seat) => seatName(view, seat));
  const title = `${gameNamed(view.table.game).page.title} · ${code}`;
  const parts = html`<span translate="no">${title}</span><small>${withNames(fewNames(names, MOST_NAMED))}</small>`;
  return [link(tablePath(code), parts, { class: "button extra" })];
}

/** Also those between two games, which hold an evening's score. */
export function yourTables() {
  const section = element(html`<section class="your-tables" hidden></section>`);
  Promise.all(keys().slice(0, MOST_LISTED).map(entry)).then((found) => {
    const links = found.flat();
    render(html`<h2>${t("Your tables")}</h2><div class="actions">${links}</div>`, section);
    section.hidden = !links.length;
  });
  return section;
}
