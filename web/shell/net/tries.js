/** @typedef {import("../contract.js").Try} Try */

/** The server drops what goes beyond ten a second, and the last try is the one that matters. */
const BETWEEN_TRIES_MS = 125;

/** The moves that teammates are trying in this turn, and this device's own on their way out. */
export class Tries {
  /** @type {Try[]} */
  heard = [];
  /** The newest for each seat. @type {Map<number, object>} */
  #unsent = new Map();
  #isResting = false;
  #socket;

  /** @param {import("./socket.js").Socket} socket */
  constructor(socket) {
    this.#socket = socket;
  }

  /** @param {number} turn @param {number} seat @param {unknown} move */
  send(turn, seat, move) {
    this.#unsent.set(seat, { type: "try", turn, seat, move });
    if (!this.#isResting) this.#sendNext();
  }

  /** @param {Omit<Try, "move"> & {move: Try["move"] | null}} tried */
  hear({ device, turn, seat, move }) {
    const others = this.heard.filter((old) => old.device !== device || old.seat !== seat);
    this.heard = move ? [...others, { device, turn, seat, move }] : others;
  }

  /** @param {number} turn @returns {boolean} Some were dropped. */
  keepOnly(turn) {
    const before = this.heard.length;
    this.heard = this.heard.filter((tried) => tried.turn === turn);
    return this.heard.length < before;
  }

  #sendNext() {
    const [next] = this.#unsent;
    this.#isResting = !!next;
    if (!next) return;
    this.#unsent.delete(next[0]);
    this.#socket.send(next[1]);
    setTimeout(() => this.#sendNext(), BETWEEN_TRIES_MS);
  }
}
