export const TICK_MS = 500;

/**
 * Finds out that the other end has gone. It counts ticks and not time, so that a device which has
 * been busy or asleep first hears what has come meanwhile.
 */
export class Silence {
  static PATIENCE_MS = 4000;
  #quiet = 0;
  #left = Infinity;
  #askAfter;
  #ask;
  #giveUp;

  /** @param {number} askAfter in ms @param {() => void} ask for an answer @param {() => void} giveUp */
  constructor(askAfter, ask, giveUp) {
    this.#askAfter = askAfter;
    this.#ask = ask;
    this.#giveUp = giveUp;
  }

  heard() {
    this.#quiet = 0;
    this.#left = Infinity;
  }

  /** Asks now. */
  check(patience = Silence.PATIENCE_MS) {
    const hasAsked = this.#left < Infinity;
    this.#left = Math.min(this.#left, patience);
    if (!hasAsked) this.#ask();
  }

  tick() {
    this.#quiet += TICK_MS;
    this.#left -= TICK_MS;
    if (this.#left < 0) this.#giveUp();
    else if (this.#quiet >= this.#askAfter) this.check();
  }
}
