/** So many at once, refilled at so many a second. */
export class Allowance {
  #left;
  #most;
  #perSecond;
  #filledAt = Date.now();

  /** @param {{atOnce: number, perSecond: number}} limit */
  constructor({ atOnce, perSecond }) {
    this.#left = this.#most = atOnce;
    this.#perSecond = perSecond;
  }

  spend() {
    const seconds = Math.max(Date.now() - this.#filledAt, 0) / 1000;
    this.#filledAt = Date.now();
    this.#left = Math.min(this.#left + seconds * this.#perSecond, this.#most);
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}
