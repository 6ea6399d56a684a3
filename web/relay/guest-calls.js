// One guest's calls, on their way to the host's engine and back.
import { bytesOf, textOf } from "./bytes.js";
import { ViewPacker } from "./views.js";

/** @import {Reply} from "../workers/messages.js" */

const MOST_SOCKETS = 4;
const MOST_REQUESTS = 200;
const PLAIN = /^[ -~]{0,2000}$/;

/** @param {unknown} given */
function plain(given) {
  if (typeof given !== "string" || !PLAIN.test(given)) throw new TypeError("That is no address.");
  return given;
}

export class GuestCalls {
  /** From the guest's numbers to the engine's. @type {Map<unknown, number>} */
  #sockets = new Map();
  #requests = 0;
  #code;
  #engine;
  #channel;

  /**
   * @param {string} code @param {import("./caller.js").Caller} engine
   * @param {import("./channel.js").Channel} channel
   */
  constructor(code, engine, channel) {
    this.#code = code;
    this.#engine = engine;
    this.#channel = channel;
  }

  /**
   * Throws for what no page of ours would send. What only a newer one would is ignored.
   * @param {unknown[]} head @param {import("./bytes.js").Bytes} body
   */
  take([type, number, ...rest], body) {
    const socket = this.#sockets.get(number);
    if (type === "request") {
      const [method, path, key] = [0, 1, 2].map((at) => plain(rest[at]));
      if (++this.#requests > MOST_REQUESTS) throw new RangeError("Too many requests.");
      this.#engine.tell(["request", this.#listen(number), method, path, key, body, this.#code]);
    } else if (type === "connect") {
      if (socket || this.#sockets.size >= MOST_SOCKETS) throw new RangeError("Too many sockets.");
      const own = this.#listen(number);
      this.#sockets.set(number, own);
      this.#engine.tell(["connect", own, this.#code]);
    } else if (type === "receive" && socket) this.#engine.tell(["receive", socket, textOf(body)]);
    else if (type === "close" && socket) {
      this.#sockets.delete(number);
      this.#engine.tell(["close", socket]);
    }
  }

  end() {
    for (const socket of this.#sockets.values()) this.#engine.tell(["close", socket]);
  }

  /** @param {unknown} number the guest's */
  #listen(number) {
    if (!Number.isInteger(number)) throw new TypeError("That is no call's number.");
    const views = new ViewPacker();
    return this.#engine.listen((reply) => this.#pass(number, reply, views));
  }

  /** @param {unknown} number @param {Reply} reply @param {ViewPacker} views */
  #pass(number, reply, views) {
    if (reply.type === "answer") {
      this.#requests--;
      this.#channel.send([reply.type, number, reply.status, reply.mediaType], bytesOf(reply.body));
    } else if (reply.type === "message") {
      const [same, rest] = views.pack(reply.body);
      this.#channel.send([reply.type, number, same], bytesOf(rest));
    } else if (this.#sockets.delete(number)) this.#channel.send([reply.type, number]);
  }
}
