import { render } from "lit-html";
import { Presenter } from "./presenter.js";
import "./layout.css";
import "./centre.css";
import "./seat.css";
import "./hand.css";
import "./tray.css";
import "./ring.css";
import "./raid.css";
import "./pointing.css";
import "./tries.css";

/** @import {Connection, View} from "../../shell/contract.js" */
/** @import {GameView} from "../view.js" */

/** Lays the board out afresh whenever a seat comes to this device or leaves it. */
class SvineheldBoard extends HTMLElement {
  /** @type {Presenter | undefined} */
  #presenter;
  #mine = "";
  #connection;
  #stopListening = () => {};

  /** @param {Connection} connection */
  constructor(connection) {
    super();
    this.#connection = connection;
  }

  connectedCallback() {
    this.#stopListening = this.#connection.onTries(() => this.#presenter?.showTries());
  }

  disconnectedCallback() {
    this.#stopListening();
  }

  /** @param {View<unknown>} shown */
  show(shown) {
    const view = /** @type {GameView} */ (shown);
    if (!this.#presenter || this.#mine !== view.mine.join()) {
      this.#mine = view.mine.join();
      this.#presenter = new Presenter(this.#connection, view);
      render(this.#presenter.layout.element, this);
    }
    return this.#presenter.show(view);
  }
}
customElements.define("svineheld-board", SvineheldBoard);

/** @param {Connection} connection */
export default function board(connection) {
  return new SvineheldBoard(connection);
}
