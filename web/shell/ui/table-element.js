import { renderKeepingFocus } from "./render.js";

/** Draws its `template` for each change at a table, for as long as it is on the page. */
export class TableElement extends HTMLElement {
  #listener = () => this.update();

  /** @param {import("../net/table.js").Table} table */
  constructor(table) {
    super();
    this.table = table;
  }

  /** @returns {unknown} */
  template() {
    return null;
  }

  update() {
    renderKeepingFocus(this.template(), this);
  }

  connectedCallback() {
    this.table.addEventListener("change", this.#listener);
    this.update();
  }

  disconnectedCallback() {
    this.table.removeEventListener("change", this.#listener);
  }
}
