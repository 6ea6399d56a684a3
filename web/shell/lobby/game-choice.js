import { errorText } from "../errors.js";
import { gameNamed, games, useGame } from "../games.js";
import { lazily } from "../lazily.js";
import { t } from "../texts.js";
import { button, choice } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { live } from "../ui/live-part.js";

/** @typedef {import("../net/table.js").Table} Table */

/** @param {Table} table @param {string} name */
async function details(table, name) {
  const { page, facts } = await useGame(name);
  const change = (/** @type {object} */ changed) =>
    table.send({ type: "configure", game: name, ...changed });
  const form = await lazily(page.options(facts, change));
  const follower = live(
    table,
    ({ table: { game, options, settings } }) => [game, options, settings],
    ({ table: { game, options, settings } }) => {
      if (game === name) form.show(options, settings, table.isHost);
      return null;
    },
  );
  const print = async () =>
    (await import("../dialogs/print.js")).openPrint(name, table.view.table.options);
  return [
    h(
      "div",
      { class: "game-blurb" },
      h("div", { class: "cover", "aria-hidden": true }, page.cover()),
      h("p", null, page.tagline()),
    ),
    form,
    follower,
    button(t("Print a set"), print, { class: "quiet small", sign: "print" }),
  ];
}

/** The lobby's choice of game, with that game's own options. @param {Table} table */
export function gameChoice(table) {
  const titles = [...games].map(
    ([name, { page }]) => /** @type {[string, string]} */ ([name, page.title]),
  );
  const pick = (/** @type {string} */ game) => table.send({ type: "configure", game });
  return live(
    table,
    (view) => view.table.game,
    ({ table: { game } }) => {
      const body = h("div", { class: "stack" });
      details(table, game).then(
        (parts) => redraw(body, parts),
        (error) => redraw(body, errorText(error)),
      );
      const title = h(
        "h2",
        { class: table.isHost ? "visually-hidden" : "game-title" },
        gameNamed(game).page.title,
      );
      return [title, table.isHost && choice(t("Game"), titles, game, pick), body];
    },
  );
}
