import { Layout } from "./layout.js";
import "./layout.css";
import "./arena.css";
import "./seat.css";
import "./hand.css";
import "./tray.css";

/** @import {Line, View} from "../../shell/contract.js" */
/** @import {GameView} from "../view.js" */

/** Lays the board out afresh whenever a seat comes to this device or leaves it. */
class SvineheldBoard extends HTMLElement {
  /** @type {Layout | undefined} */
  #layout;
  #mine = "";
  #line;

  /** @param {Line} line */
  constructor(line) {
    super();
    this.#line = line;
  }

  /** @param {View<unknown>} shown */
  show(shown) {
    const view = /** @type {GameView} */ (shown);
    if (!this.#layout || this.#mine !== view.mine.join()) {
      this.#mine = view.mine.join();
      this.#layout = new Layout(this.#line, view);
      this.replaceChildren(this.#layout.element);
    }
    return this.#layout.show(view);
  }
}
customElements.define("svineheld-board", SvineheldBoard);

/** @param {Line} line */
export default async function board(line) {
  return new SvineheldBoard(line);
}
