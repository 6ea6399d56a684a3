import { redraw } from "./dom.js";

/** @typedef {import("../net/table.js").Table} Table @typedef {import("../net/table.js").View} View */

/** Follows a table for as long as it is on the page. */
export class Follower extends HTMLElement {
  #listener = () => this.update();

  /** @param {Table} table */
  constructor(table) {
    super();
    this.table = table;
  }

  update() {}

  connectedCallback() {
    this.table.addEventListener("change", this.#listener);
    this.update();
  }

  disconnectedCallback() {
    this.table.removeEventListener("change", this.#listener);
  }
}

class LivePart extends Follower {}
customElements.define("live-part", LivePart);

/**
 * A part that is redrawn only when what it shows has changed, so that others' moves do not
 * take a button from under a finger.
 * @param {Table} table @param {(view: View) => unknown} shows
 * @param {(view: View) => import("./dom.js").Child} draw
 */
export function live(table, shows, draw) {
  const part = new LivePart(table);
  let drawn = "";
  part.update = () => {
    const state = JSON.stringify([table.isHost, shows(table.view)]);
    if (state === drawn) return;
    drawn = state;
    const hadFocus = part.contains(document.activeElement);
    redraw(part, draw(table.view));
    if (hadFocus && !part.contains(document.activeElement)) {
      /** @type {HTMLElement | null} */ (part.closest("main, dialog"))?.focus({
        preventScroll: true,
      });
    }
  };
  part.update();
  return part;
}
