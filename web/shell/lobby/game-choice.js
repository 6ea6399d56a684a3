import { errorText } from "../errors.js";
import { useGame } from "../games.js";
import { lazily } from "../lazily.js";
import { whenBack } from "../net/when-back.js";

/** @import {GamePage, OptionsForm, Summed} from "../contract.js" */

/** The table's game, with its own options and their summary. */
export class GameChoice {
  /** Its parts, as they arrive. @type {{name: string, page?: GamePage, form?: OptionsForm, summary?: Summed, summed?: string, problem?: string}} */
  chosen = { name: "" };

  /** @param {import("../net/table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  update() {
    const { game, options, settings } = this.table.view.table;
    if (game !== this.chosen.name) this.#load(game);
    if (!this.chosen.form) return;
    this.chosen.form.show(options, settings, this.table.hasControls);
    this.#sumUp();
  }

  /** @param {string} name */
  async #load(name) {
    const { table } = this;
    this.chosen = { name };
    const { chosen } = this;
    try {
      const { page, facts } = await useGame(name);
      chosen.page = page;
      table.changed();
      chosen.form = await lazily(
        page.options(facts, (changed) => table.send({ type: "configure", game: name, ...changed })),
      );
    } catch (error) {
      chosen.problem = errorText(error);
      whenBack(
        error,
        () => chosen === this.chosen && table.isOpen,
        () => this.#load(name),
      );
    }
    table.changed();
  }

  async #sumUp() {
    const { table, chosen } = this;
    const { options, settings } = table.view.table;
    const summed = JSON.stringify([options, settings]);
    if (summed === chosen.summed) return;
    chosen.summed = summed;
    const summary = await chosen.page?.summary?.(options, settings, table.facts);
    if (summed !== chosen.summed) return;
    chosen.summary = summary;
    table.changed();
  }
}
