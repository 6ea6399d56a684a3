/** Safari refuses a first request that no tap has led to, as for a guest who came by a QR code. */
const CHANCES = ["visibilitychange", "pointerup", "keyup"];

/** Keeps the screen on. Browsers offer this only over HTTPS and on localhost. */
export class WakeLock {
  /** While it is asked for, or held. @type {Promise<WakeLockSentinel | void> | undefined} */
  #lock;
  #wanted = false;

  #take = () => {
    if (document.hidden || this.#lock) return;
    const lost = () => {
      if (this.#lock === asked) this.#lock = undefined;
    };
    // The browser lets go whenever the page is hidden.
    /** @type {Promise<WakeLockSentinel | void> | undefined} */
    const asked = navigator.wakeLock
      ?.request("screen")
      .then((lock) => Object.assign(lock, { onrelease: lost }), lost);
    this.#lock = asked;
  };

  /** @param {boolean} wanted */
  keep(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (wanted) {
      for (const name of CHANCES) document.addEventListener(name, this.#take, true);
      this.#take();
    } else {
      for (const name of CHANCES) document.removeEventListener(name, this.#take, true);
      this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  }
}
