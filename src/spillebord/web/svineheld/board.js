import { useStyle } from "../shell/dom.js";
import { loadArt } from "./art.js";
import { Layout } from "./layout.js";

/** @import {Line, View} from "../shell/contract.js" */
/** @import {GameView} from "./view.js" */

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
  const styles = ["layout", "arena", "sty", "hand", "tray"].map((sheet) =>
    useStyle(import.meta.resolve(`./${sheet}.css`)),
  );
  await Promise.all([loadArt(), ...styles]);
  return new SvineheldBoard(line);
}
