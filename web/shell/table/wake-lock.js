/** Keeps the screen on. Browsers offer this only over HTTPS and on localhost. */
export class WakeLock {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  #lock;

  // The browser lets go whenever the page is hidden.
  #take = () => {
    if (!document.hidden) this.#lock = navigator.wakeLock?.request("screen").catch(() => {});
  };
  #wanted = false;

  /** @param {boolean} wanted */
  keep(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (wanted) {
      document.addEventListener("visibilitychange", this.#take);
      this.#take();
    } else {
      document.removeEventListener("visibilitychange", this.#take);
      this.#lock?.then((lock) => lock?.release());
    }
  }
}
