import { html } from "lit-html";
import { errorText } from "../errors.js";
import { gameNamed, games, useGame } from "../games.js";
import { lazily } from "../lazily.js";
import { whenBack } from "../net/when-back.js";
import { t } from "../texts.js";
import { button, choice } from "../ui/controls.js";

/** @import {GamePage, OptionsForm} from "../contract.js" */

/** The lobby's choice of game, with that game's own options. */
export class GameChoice {
  /** The chosen game, with its parts as they arrive. @type {{name: string, page?: GamePage, cover?: unknown, form?: OptionsForm, problem?: string}} */
  #chosen = { name: "" };

  /** @param {import("../net/table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  /** The chosen game's page, once its texts are here. */
  get page() {
    return this.#chosen.page;
  }

  update() {
    const { game, options, settings } = this.table.view.table;
    if (game !== this.#chosen.name) this.#load(game);
    this.#chosen.form?.show(options, settings, this.table.isHost);
  }

  /** @param {string} name */
  async #load(name) {
    const { table } = this;
    this.#chosen = { name };
    const chosen = this.#chosen;
    try {
      const { page, facts } = await useGame(name);
      Object.assign(chosen, { page, cover: page.cover() });
      table.changed();
      chosen.form = await lazily(
        page.options(facts, (changed) => table.send({ type: "configure", game: name, ...changed })),
      );
    } catch (error) {
      chosen.problem = errorText(error);
      whenBack(
        error,
        () => chosen === this.#chosen && table.isOpen,
        () => this.#load(name),
      );
    }
    table.changed();
  }

  template() {
    const { isHost, send } = this.table;
    const { name, problem } = this.#chosen;
    /** @type {[string, string][]} */
    const titles = [...games].map(([name, { page }]) => [name, page.title]);
    const pick = (/** @type {string} */ game) => send({ type: "configure", game });
    return html`<h2 class=${isHost ? "visually-hidden" : "game-title"}>${gameNamed(name).page.title}</h2>
      ${isHost ? choice(t("Game"), titles, name, pick) : null}
      <div class="stack">${problem ?? this.#details()}</div>`;
  }

  #details() {
    const { name, page, cover, form } = this.#chosen;
    if (!page || !form) return null;
    const print = async () =>
      (await import("../dialogs/print.js")).openPrint(name, this.table.view.table.options);
    return html`<div class="game-blurb">
        <div class="cover" aria-hidden="true">${cover}</div>
        <p>${page.tagline()}</p>
      </div>
      ${form}
      ${this.table.facts.has_print ? button(t("Print a set"), print, { class: "quiet small", sign: "print" }) : null}`;
  }
}
