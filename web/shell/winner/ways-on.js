// What the winner's screen offers: the next game, another game and the review. The rest is in a sheet.
import { html } from "lit-html";
import { nextRung } from "../front/climb.js";
import { gameNamed, games } from "../games.js";
import { deviceSubject, withNames } from "../names.js";
import { reviewButton, saveButtons } from "../review/last-game.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { openTableSheet } from "../ui/sheet.js";

/** @import {View} from "../contract.js" @import {Table} from "../net/table.js" */

/** @param {View} view */
function againLabel({ table: { match } }) {
  if (!match) return t("Rematch");
  return match.winners.length ? t("New match") : t("Next game");
}

/** @param {View} view */
function whoPicks(view) {
  const { controls } = view.table;
  if (controls === undefined) return t("The host picks the next game.");
  return t("{name} picks the next game.", { name: deviceSubject(view, controls) });
}

/** A button for each other game, with this game's variants last. @param {Table} table */
function otherGames(table) {
  const { view } = table;
  if (!table.may("start") || view.table.used_up) return [];
  const isVariant = (/** @type {string} */ game) =>
    Number(game.split("-")[0] === view.table.game.split("-")[0]);
  return [...games]
    .filter(([game]) => game !== view.table.game)
    .sort(([one], [other]) => isVariant(one) - isVariant(other))
    .map(([game, { page, facts }]) => {
      // Too many for that game: its lobby deals them into teams.
      const type = view.seats.length > facts.seats[1] ? "configure" : "start";
      return button(t("Play {game}", { game: page.title }), () => table.send({ type, game }));
    });
}

/** The main action comes first. @param {Table} table */
function nextGame(table) {
  const { view } = table;
  const { game, options, match, used_up: isUsedUp } = view.table;
  if (isUsedUp) return null;
  if (!table.may("start")) return html`<p>${withNames(whoPicks(view))}</p>`;
  const [again, other] = [() => table.send({ type: "start", game }), otherGames(table)[0]];
  const [rung, sequel] = [nextRung(view), !match && gameNamed(game).page.sequel?.(options)];
  if (rung || !sequel) {
    return [rung ?? button(againLabel(view), again, { class: "primary", icon: "again" }), other];
  }
  const goOn = () => table.send({ type: "start", game, options: sequel.options });
  return [button(sequel.label, goOn, { class: "primary" }), button(againLabel(view), again), other];
}

/** @param {Table} table @param {() => void} seeBoard */
function openMore(table, seeBoard) {
  const look = () => {
    closeDialogs();
    seeBoard();
  };
  const items = () => {
    const { view } = table;
    const leads = table.may("end-game");
    return html`<div class="menu-items single">
      ${otherGames(table).slice(1)}
      ${leads ? button(t("Back to the lobby"), () => table.send({ type: "end-game" }), { icon: "people" }) : null}
      ${button(t("See the board"), look, { icon: "eye" })}
      ${saveButtons(table, t("Save the game"), view.last_with_answers === view.game_number)}
    </div>`;
  };
  openTableSheet(table, t("More"), items);
}

/** @param {Table} table @param {() => void} seeBoard */
export function waysOn(table, seeBoard) {
  return html`<div class="winner-actions">
    <div class="actions next-game">${nextGame(table)}</div>
    <div class="actions lesser">
      ${reviewButton(table, t("Review"), "quiet")}
      ${button(t("More"), () => openMore(table, seeBoard), { class: "quiet", icon: "more" })}
    </div>
  </div>`;
}
