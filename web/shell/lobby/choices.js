// The line of pictures that sums up what will be played. Each opens when it is tapped.

import { html } from "lit-html";
import { gameNamed, games, levels } from "../games.js";
import { useGame } from "../loading.js";
import { seatName, withNames } from "../names.js";
import { recall, remember } from "../preferences.js";
import { t } from "../texts.js";
import { attempt } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { seatBadge } from "../ui/seat-tag.js";
import { unpreparedNote } from "../ui/unprepared.js";
import { GameChoice } from "./game-choice.js";
import { levelPicture, lotsPicture, matchPicture } from "./pictures.js";
import { levelName } from "./seats.js";

/**
 * @typedef {{picture: unknown, words: string, note?: string}} Pictured
 * @typedef {Pictured & {isChosen: boolean, command?: import("../contract.js").Command, choose?: () => void}} Alternative
 *   The table is told by a `command`; what only this device knows is set by `choose`.
 */

const dialogs = () => import("./choice-dialog.js");

/** @param {string} label @param {Pictured} shown @param {() => unknown} open */
function tile(label, { picture, words }, open) {
  const heading = html`<span class="visually-hidden">${label}: </span><small aria-hidden="true">${label}</small>`;
  return html`<button class="choice-tile" aria-haspopup="dialog" @click=${attempt(open)}>
    <span class="picture" aria-hidden="true">${picture}</span>
    <span>${words === label ? null : heading}<b>${withNames(words)}</b></span>
  </button>`;
}

/** @param {string} name */
function cover(name) {
  return html`<span class="cover">${gameNamed(name).page.cover()}</span>`;
}

/** For those who cannot change it. @param {string} name @param {string} words @param {string} [question] */
function toldChoices(name, words, question) {
  return html`<div class="choice-line ready read-only">
    <span class="picture" aria-hidden="true">${cover(name)}</span>
    <p>
      <b>${[gameNamed(name).page.title, words].filter(Boolean).join(" · ")}</b>
      ${question ? html`<span>${t("Who starts?")} ${question}</span>` : null}
    </p>
  </div>`;
}

export class Choices {
  #level = recall("level", "normal");
  /** The id of the seat that starts; empty for lots. */
  starter = "";
  #game;

  /** @param {import("../net/table.js").Table} table */
  constructor(table) {
    this.table = table;
    this.#game = new GameChoice(table);
  }

  /** The level of the bots that are added. */
  get level() {
    return this.#offers(this.#level) ? this.#level : "normal";
  }

  /** @param {string} level */
  #offers(level) {
    return !this.table.unprepared?.bots.includes(level);
  }

  update() {
    if (!this.table.view.seats.some(({ id }) => id === this.starter)) this.starter = "";
    this.#game.update();
  }

  template() {
    const { table } = this;
    const { name, page, summary, problem } = this.#game.chosen;
    if (problem) return html`<p class="panel">${problem}</p>`;
    if (!page) return html`<div class="choice-line"></div>`;
    const question = page.starterQuestion?.();
    const match = this.#matches().find(({ isChosen }, n) => isChosen && n > 0);
    const words = [summary?.words, match?.words].filter(Boolean).join(" · ");
    if (!table.may("configure")) return toldChoices(name, words, question);
    const matchTile = () => this.#tile(t("Match"), () => this.#matches());
    const options = async () => (await dialogs()).openOptions(table, matchTile);
    const summed = { picture: summary?.picture ?? icon("edit"), words: words || t("Options") };
    return html`<div class="choice-line ready">
      ${tile(t("Game"), { picture: cover(name), words: page.title }, () => this.#openGames())}
      ${tile(t("Options"), summed, options)}
      ${question ? this.#tile(t("Who starts?"), () => this.#starters(), question) : null}
      ${table.may("add-bot") ? this.#tile(t("Bots"), () => this.#levels(), t("How well the next bot plays."), unpreparedNote(table)) : null}
    </div>`;
  }

  /** @param {string} label @param {() => Alternative[]} alternatives @param {string} [note] @param {unknown} [foot] */
  #tile(label, alternatives, note, foot) {
    const open = async () =>
      (await dialogs()).openChoice(this.table, label, alternatives, note, foot);
    const all = alternatives();
    return tile(label, all.find(({ isChosen }) => isChosen) ?? all[0], open);
  }

  async #openGames() {
    const { table } = this;
    await Promise.all([...games.keys()].map(useGame));
    /** @returns {Alternative[]} */
    const alternatives = () =>
      [...games].map(([game, { page }]) => ({
        picture: cover(game),
        words: page.title,
        note: page.tagline(),
        isChosen: game === table.view.table.game,
        command: { type: "configure", game },
      }));
    return (await dialogs()).openChoice(table, t("Game"), alternatives);
  }

  /** @returns {Alternative[]} */
  #matches() {
    const chosen = this.table.view.table.match?.first_to ?? 1;
    const names = [t("One game"), t("First to two wins"), t("First to three wins")];
    return /** @type {const} */ ([1, 2, 3]).map((wins) => ({
      picture: matchPicture(wins),
      words: names[wins - 1],
      isChosen: wins === chosen,
      // Choosing it again would begin the match anew.
      command: wins === chosen ? undefined : { type: "set-match", first_to: wins },
    }));
  }

  #starters() {
    const { view } = this.table;
    const seats = view.seats.map(({ id, badge }, number) => ({
      id,
      picture: seatBadge(badge),
      words: seatName(view, number),
    }));
    return [{ id: "", picture: lotsPicture(), words: t("Draw lots") }, ...seats].map((one) => ({
      ...one,
      isChosen: one.id === this.starter,
      choose: () => {
        this.starter = one.id;
      },
    }));
  }

  #levels() {
    return levels
      .filter((level) => this.#offers(level))
      .map((level) => ({
        picture: levelPicture(levels.indexOf(level)),
        words: levelName(level),
        isChosen: level === this.level,
        choose: () => {
          this.#level = level;
          remember("level", level);
        },
      }));
  }
}
