import site from "built:site";

/** @import {Failure, FromEngine, ToEngine} from "../../workers/messages.js" */

/** The page's end of the worker that runs the tables. It fires `change` as `state` does. */
class Engine extends EventTarget {
  /** @type {Extract<FromEngine, {type: "loading" | "ready" | "failed"}>} */
  state = { type: "loading", part: 0, isStalled: false };
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** Who hears of each request and each socket. @type {Map<number, (told: FromEngine) => void>} */
  #listeners = new Map();
  #count = 0;

  async start() {
    await this.#running();
  }

  /** Messages keep their order, also those from before it was ready. @param {ToEngine} message */
  async tell(message) {
    (await this.#running()).postMessage(message);
  }

  /** @param {(told: FromEngine) => void} listener @returns {number} for a request or a socket */
  listen(listener) {
    this.#listeners.set(++this.#count, listener);
    return this.#count;
  }

  /**
   * @param {string} method @param {string} path @param {string} key @param {Uint8Array} body
   * @returns {Promise<Response>}
   */
  request(method, path, key, body) {
    return new Promise((answer) => {
      const number = this.listen((told) => {
        if (told.type !== "answer") return;
        const headers = { "Content-Type": told.mediaType };
        answer(new Response(told.body || null, { status: told.status, headers }));
      });
      this.tell(["request", number, method, path, key, body]);
    });
  }

  #running() {
    this.#worker ??= new Promise((ready) => {
      const worker = new Worker(site.worker, { type: "module" });
      // A worker that could not be fetched gives an event with no message.
      worker.onerror = ({ message }) =>
        this.state.type === "loading" && this.#fail(message ? "broken" : "gone");
      worker.onmessage = (/** @type {MessageEvent<FromEngine>} */ { data }) => {
        if (data.type === "ready") ready(worker);
        this.#hear(data);
      };
      addEventListener("pagehide", () => this.#leave(worker));
    });
    return this.#worker;
  }

  /**
   * WebKit freezes the worker of a page that it keeps for Back, also in mid-transaction, and all
   * other pages would wait for that. So it ends, unless its memory is all that holds the games.
   * @param {Worker} worker
   */
  #leave(worker) {
    if (this.state.type === "ready" && !this.state.keepsGames) return;
    worker.terminate();
    addEventListener("pageshow", () => location.reload());
  }

  /** @param {Failure} failure */
  #fail(failure) {
    this.#hear({ type: "failed", failure });
  }

  /** @param {FromEngine} told */
  #hear(told) {
    if (told.type === "loading" || told.type === "ready" || told.type === "failed") {
      this.state = told;
      this.dispatchEvent(new Event("change"));
      return;
    }
    const number = told.type === "answer" ? told.number : told.socket;
    this.#listeners.get(number)?.(told);
    if (told.type !== "message") this.#listeners.delete(number);
  }
}

export const engine = new Engine();
