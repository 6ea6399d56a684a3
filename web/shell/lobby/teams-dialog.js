import { html } from "lit-html";
import { t, tn } from "../texts.js";
import { attempt } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { openTableSheet } from "../ui/sheet.js";
import { sendOrAsk } from "./confirmations.js";
import "./dialogs.css";

/** @typedef {import("../net/table.js").Table} Table */

const MOST_TEAMS = 8;

/** The numbers of teams that the game has seats for. @param {Table} table @param {number} people */
function counts({ view, facts }, people) {
  const bots = view.seats.filter(({ bot }) => bot).length;
  const [fewest, most] = facts.seats.map((seats) => seats - bots);
  return Array.from({ length: Math.min(people, most) }, (_, n) => n + 1).filter(
    (teams) => teams >= fewest && (teams <= MOST_TEAMS || teams === people),
  );
}

/** @param {Table} table @param {number} people @param {number} teams */
function deal(table, people, teams) {
  const label = teams === people ? t("A seat for each") : tn("{n} team", "{n} teams", teams);
  const send = () => sendOrAsk(table, label, { type: "deal-teams", teams }, closeDialogs);
  const size = (/** @type {number} */ team) => Math.ceil((people - team) / teams);
  const team = (/** @type {unknown} */ _, /** @type {number} */ number) =>
    html`<span>${Array(size(number)).fill(html`<i></i>`)}</span>`;
  return html`<button @click=${attempt(send)}>
    <span>${label}</span>
    <span class="team-dots" aria-hidden="true">${Array.from({ length: teams }, team)}</span>
  </button>`;
}

/** @param {Table} table */
export function openTeams(table) {
  return openTableSheet(table, t("Deal into teams"), () => {
    const people = table.view.people.length;
    const offered = counts(table, people);
    const note = offered.length
      ? t("Everyone is dealt by lot into even teams. Bots keep their seats.")
      : t("Remove a bot to make room.");
    return html`<p class="note">${note}</p>
      <div class="team-choice">${offered.map((teams) => deal(table, people, teams))}</div>`;
  });
}
