import { games, useGame } from "../games.js";
import { crowns, MOST_SEATS, SitForm } from "../lobby/seats.js";
import { reviewTable, saveRecord } from "../review/review.js";
import { list, t } from "../texts.js";
import { announce } from "../ui/announce.js";
import { cheer } from "../ui/confetti.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { dismissHint } from "../ui/hints.js";
import { live } from "../ui/live-part.js";
import { seatName, seatTag } from "../ui/seat-tag.js";
import { openSheet } from "../ui/sheet.js";
import "./winner.css";

/** @typedef {import("../net/table.js").Table} Table @typedef {import("../contract.js").Result} Result */

const STRAY_TAP_MS = 700;

/** @param {Table} table @param {Result} result */
function headline({ view }, { winners }) {
  const names = list(winners.map((seat) => seatName(view, seat)));
  return winners.length > 1
    ? t("{names} share the win!", { names })
    : t("{name} wins!", { name: names });
}

/** @param {Table} table @param {Result} result @param {(points: number) => string} score */
function standings({ view }, { winners, scores }, score) {
  const won = (/** @type {number} */ seat) => Number(winners.includes(seat));
  const ranked = [...scores.keys()].sort((a, b) => won(b) - won(a) || scores[b] - scores[a]);
  const heads = [t("Player"), t("This game"), t("Tonight")].map((head) =>
    h("th", { scope: "col" }, head),
  );
  const row = (/** @type {number} */ seat) =>
    h(
      "tr",
      { class: winners.includes(seat) && "won" },
      h("th", { scope: "row" }, seatTag(view, seat)),
      h("td", null, score(scores[seat])),
      h("td", null, view.seats[seat].wins ? crowns(view.seats[seat].wins) : 0),
    );
  return h(
    "table",
    { class: "standings" },
    h("thead", null, h("tr", null, heads)),
    h("tbody", null, ranked.map(row)),
  );
}

/** @param {Table} table */
function nextGame(table) {
  const { view, isHost, held } = table;
  const start = (/** @type {string} */ game) => () => table.send({ type: "start", game });
  if (isHost) {
    const others = [...games].filter(([name]) => name !== view.table.game);
    return [
      button(t("Rematch"), start(view.table.game), { class: "primary large", sign: "again" }),
      ...others.map(([name, { page }]) =>
        button(t("Play {game}", { game: page.title }), start(name), { class: "large" }),
      ),
    ];
  }
  const join = () => openSheet(t("Join the next game"), new SitForm(table).element);
  const mayJoin = !held.length && !view.table.locked && view.seats.length < MOST_SEATS;
  return [
    h("p", { class: "note" }, t("The host picks the next game.")),
    mayJoin && button(t("Join the next game"), join),
  ];
}

/**
 * Lays the winner over the board, which can be looked at again.
 * @param {Table} table @param {HTMLElement} stage @param {HTMLElement} board
 */
export async function celebrate(table, stage, board) {
  const {
    result,
    table: { game },
  } = table.view;
  const { page } = await useGame(game);
  const trophy = await page.trophy();
  // Seats may change after a game, which takes the table to its lobby.
  if (!result || !stage.isConnected) return;
  const whileOver = (/** @type {() => import("../ui/dom.js").Child} */ draw) =>
    live(
      table,
      (view) => [view.seats, view.away, view.table.locked],
      (view) => view.result && draw(),
    );

  const title = h(
    "h2",
    { tabindex: -1 },
    whileOver(() => headline(table, result)),
  );
  const back = h(
    "div",
    { class: "notice result-bar" },
    button(t("Back to the result"), () => lay(true), { class: "primary", sign: "crown" }),
  );
  const small = { class: "quiet small" };
  const toLobby = () =>
    button(t("Back to the lobby"), () => table.send({ type: "end-game" }), {
      ...small,
      sign: "people",
    });
  const screen = h(
    "div",
    { class: "veil winner" },
    h(
      "div",
      { class: "podium" },
      h("div", { class: "trophy", "aria-hidden": true }, trophy),
      title,
    ),
    h(
      "div",
      { class: "panel stack" },
      whileOver(() => standings(table, result, page.score)),
      whileOver(() => h("div", { class: "actions next-game" }, nextGame(table))),
      whileOver(() =>
        h(
          "div",
          { class: "actions" },
          button(t("Review"), () => reviewTable(table), { ...small, sign: "review" }),
          button(t("Save the game"), () => saveRecord(table), { ...small, sign: "save" }),
          button(t("See the board"), () => lay(false), { ...small, sign: "eye" }),
          table.isHost && toLobby(),
        ),
      ),
    ),
  );
  /** @param {boolean} over */
  function lay(over) {
    (over ? back : screen).remove();
    stage.append(over ? screen : back);
    board.inert = over;
    (over ? title : back.querySelector("button"))?.focus({ preventScroll: true });
  }
  dismissHint();
  lay(true);
  if (document.activeElement !== title) announce(headline(table, result));
  cheer(screen);
  // A tap that was meant for the board must not start the next game.
  screen.classList.add("arriving");
  setTimeout(() => screen.classList.remove("arriving"), STRAY_TAP_MS);
}
