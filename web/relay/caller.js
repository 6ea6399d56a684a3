/** @import {Call, Reply} from "../workers/messages.js" */

/** Whoever calls on an engine, be it in a worker or on another device. It numbers its calls. */
export class Caller {
  /** Who hears of each request and each socket. @type {Map<number, (reply: Reply) => void>} */
  #listeners = new Map();
  #last = 0;
  #step;

  /** @param {(call: Call) => void} tell @param {1 | -1} [step] keeps two callers' numbers apart */
  constructor(tell, step = 1) {
    this.tell = tell;
    this.#step = step;
  }

  get isIdle() {
    return !this.#listeners.size;
  }

  /** @param {(reply: Reply) => void} listener @returns {number} for a request or a socket */
  listen(listener) {
    this.#last += this.#step;
    this.#listeners.set(this.#last, listener);
    return this.#last;
  }

  /** @param {Reply} reply */
  hear(reply) {
    const listener = this.#listeners.get(reply.number);
    if (reply.type !== "message") this.#listeners.delete(reply.number);
    listener?.(reply);
  }

  /** Every socket closes, and every request fails. */
  breakOff() {
    for (const number of [...this.#listeners.keys()]) this.hear({ type: "closed", number });
  }

  /**
   * @param {string} method @param {string} path @param {string} key
   * @param {import("./bytes.js").Bytes} body @returns {Promise<Response>}
   */
  request(method, path, key, body) {
    return new Promise((answer, fail) => {
      const number = this.listen((reply) => {
        if (reply.type !== "answer") return fail(new TypeError("The request broke off."));
        const headers = { "Content-Type": reply.mediaType };
        answer(new Response(reply.body || null, { status: reply.status, headers }));
      });
      this.tell(["request", number, method, path, key, body]);
    });
  }
}
