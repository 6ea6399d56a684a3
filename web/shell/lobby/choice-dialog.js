// What opens from the lobby's line of pictures.

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { useGame } from "../loading.js";
import { deviceName, withNames } from "../names.js";
import { t } from "../texts.js";
import { attempt, button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { openTableSheet } from "../ui/sheet.js";
import { unpreparedNote } from "../ui/unprepared.js";
import { sendOrAsk } from "./confirmations.js";
import { seatedDevices } from "./people.js";
import "./dialogs.css";

/** @typedef {import("../net/table.js").Table} Table @typedef {import("./choices.js").Alternative} Alternative */

/**
 * One tap chooses, and closes it. Without the controls, it only tells what is chosen.
 * @param {Table} table @param {string} title @param {() => Alternative[]} alternatives @param {string} [lead]
 * @param {unknown} [foot]
 */
export function openChoice(table, title, alternatives, lead, foot) {
  const row = (/** @type {Alternative} */ { picture, words, note, isChosen, command, choose }) => {
    const parts = html`<span class="picture" aria-hidden="true">${picture}</span>
      <span><b>${withNames(words)}</b>${note ? html` <small>${note}</small>` : null}</span>`;
    if (!table.may(command?.type ?? "configure"))
      return isChosen ? html`<p class="choice-tile">${parts}</p>` : null;
    const done = () => {
      choose?.();
      dialog.close();
      table.changed();
    };
    const pick = () => (command ? sendOrAsk(table, words, command, done) : done());
    return html`<button class="choice-tile" aria-pressed=${isChosen} @click=${attempt(pick)}>${parts}</button>`;
  };
  const dialog = openTableSheet(
    table,
    title,
    () => html`${lead ? html`<h3>${lead}</h3>` : null}
      <div class="alternatives">${repeat(alternatives(), ({ words }) => words, row)}</div>
      ${foot}`,
  );
}

/**
 * The form is the game's own, so it closes if another game is picked.
 * @param {Table} table @param {() => unknown} [match] draws the way to a match
 */
export async function openOptions(table, match) {
  const { game } = table.view.table;
  const { page, facts } = await useGame(game);
  const change = (/** @type {object} */ changed) =>
    table.send({ type: "configure", game, ...changed });
  const form = await page.options(change);
  const print = async () =>
    (await import("../printing/dialog.js")).openPrint(game, table.view.table.options);
  const dialog = openTableSheet(table, t("Options"), () => {
    const { game: now, options, settings } = table.view.table;
    if (now === game) form.show(options, settings, table.may("configure"));
    else queueMicrotask(() => dialog.close());
    const hasChild = page.forChild && table.view.seats.some(({ helper }) => helper);
    return html`${hasChild ? html`<p class="note"><b>${t("A young child")}:</b> ${page.forChild?.()}</p>` : null}
      ${form}
      ${match ? html`<div class="alternatives">${match()}</div>` : null}
      <div class="actions">
        ${facts.has_print && !table.unprepared ? button(t("Print a set"), print, { class: "quiet small", icon: "print" }) : unpreparedNote(table)}
        ${button(t("Done"), () => dialog.close(), { class: "primary" })}
      </div>`;
  });
}

/** @param {Table} table */
export function openControls(table) {
  const alternatives = () =>
    [null, ...seatedDevices(table.view)].map((device) => ({
      picture: icon(device === null ? "tv" : "phone"),
      words: device === null ? t("Only this screen") : deviceName(table.view, device),
      isChosen: device === (table.view.table.controls ?? null),
      command: /** @type {const} */ ({ type: "give-controls", device }),
    }));
  return openChoice(table, t("The controls"), alternatives, t("Who picks and starts the games?"));
}
