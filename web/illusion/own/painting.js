// The card that is being painted. It is kept after each change, so that a reload loses nothing.
import * as v from "valibot";
import { recall, remember } from "../../shell/preferences.js";
import { CELLS } from "./deck.js";
import { blankGrid, packed, unpacked } from "./grid.js";

/** @import {Grid} from "./grid.js" */

const NAME = "illusion.painting";
const MOST_UNDONE = 50;

export class Painting {
  grid;
  /** @type {Grid[]} */
  #earlier = [];

  constructor() {
    const kept = recall(NAME, null);
    this.grid = v.is(CELLS, kept) ? unpacked(kept) : blankGrid();
  }

  get isBlank() {
    return !this.grid.some(Boolean);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** Before each change that can be undone. */
  begin() {
    this.#earlier = [...this.#earlier, this.grid.slice()].slice(-MOST_UNDONE);
  }

  keep() {
    remember(NAME, packed(this.grid));
  }

  /** @param {Grid} grid */
  become(grid) {
    this.begin();
    this.grid = grid;
    this.keep();
  }

  undo() {
    this.grid = this.#earlier.pop() ?? this.grid;
    this.keep();
  }
}
