import site from "built:site";
import { Caller } from "../../relay/caller.js";

/** @import {FromEngine, HostNews, State, ToEngine} from "../../workers/messages.js" */

/** The page's end of the worker that runs the tables. It fires `change` as `state` does. */
class Engine extends EventTarget {
  /** Null until it is started. @type {State | null} */
  state = null;
  caller = new Caller((call) => this.tell(call));
  /** @type {(news: HostNews) => void} */
  onHostNews = () => {};
  /** @type {Promise<Worker> | undefined} */
  #worker;

  async start() {
    await this.#running();
  }

  /** Messages keep their order, also those from before it was ready. @param {ToEngine} message */
  async tell(message) {
    (await this.#running()).postMessage(message);
  }

  #running() {
    this.#worker ??= new Promise((ready) => {
      this.#hear({ type: "loading", part: 0, isStalled: false });
      const worker = new Worker(site.worker, { type: "module" });
      // A worker that could not be fetched gives an event with no message.
      worker.onerror = ({ message }) =>
        this.state?.type === "loading" &&
        this.#hear({ type: "failed", failure: message ? "broken" : "gone" });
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
    if (this.state?.type === "ready" && !this.state.keepsGames) return;
    worker.terminate();
    addEventListener("pageshow", () => location.reload());
  }

  /** @param {FromEngine} told */
  #hear(told) {
    if (told.type === "loading" || told.type === "ready" || told.type === "failed") {
      this.state = told;
      this.dispatchEvent(new Event("change"));
    } else if ("number" in told) this.caller.hear(told);
    else this.onHostNews(told);
  }
}

export const engine = new Engine();
