import { errorText } from "../errors.js";
import { lazily } from "../lazily.js";
import { useGame } from "../loading.js";
import { whenBack } from "../net/when-back.js";

/** @import {GamePage, Summed} from "../contract.js" */

/** The table's game, with the summary of its options. */
export class GameChoice {
  /** Its parts, as they arrive. @type {{name: string, page?: GamePage, summary?: Summed, problem?: string}} */
  chosen = { name: "" };
  #asked = "";

  /** @param {import("../net/table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  update() {
    const { game, options, settings } = this.table.view.table;
    const asked = JSON.stringify([game, options, settings]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    if (game !== this.chosen.name) this.chosen = { name: game };
    this.#load();
  }

  async #load() {
    const { table } = this;
    const { game: name, options, settings } = table.view.table;
    const asked = this.#asked;
    const isWanted = () => asked === this.#asked && table.isOpen;
    try {
      const { page } = await useGame(name);
      const summary = page.summary && (await lazily(page.summary(options, settings)));
      if (isWanted()) this.chosen = { name, page, summary };
    } catch (error) {
      if (isWanted()) this.chosen = { name, problem: errorText(error) };
      whenBack(error, isWanted, () => this.#load());
    }
    table.changed();
  }
}
