import { buzz } from "../ui/buzz.js";
import { markTab } from "../ui/tab.js";

/** Tells a device's player that there is a move to make. */
export class TurnSignal {
  #hadMove = false;

  /** @param {import("../net/table.js").Table} table */
  update(table) {
    const hasMove = table.view.moves.length > 0;
    // Whoever has just moved is looking already.
    if (hasMove && !this.#hadMove && !table.isSending("move")) buzz();
    this.#hadMove = hasMove;
    markTab(hasMove);
  }

  stop() {
    markTab(false);
  }
}
