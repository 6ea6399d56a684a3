import { request } from "./api.js";
import { tableRoute } from "./keys.js";

/** A connection that comes back lets one request through between two failed sockets, but not so many. */
const ENOUGH = 3;

/** Tells a proxy that passes HTTP but no WebSockets from a connection that is down. */
export class SocketCheck {
  #passed = 0;
  #isAsking = false;
  #code;
  #socket;

  /** @param {string} code @param {import("./socket.js").Socket} socket */
  constructor(code, socket) {
    this.#code = code;
    this.#socket = socket;
  }

  /** Call it each time that a socket fails. */
  async findsSocketsBlocked() {
    if (this.#socket.hasAnswered || this.#isAsking) return false;
    this.#isAsking = true;
    const count = this.#passed + 1;
    this.#passed = await request("GET", "health", { wanted: () => false }).then(
      () => count,
      () => 0,
    );
    this.#isAsking = false;
    if (this.#passed < ENOUGH || this.#socket.hasAnswered) return false;
    // A proxy may refuse a socket by itself; this has the server's terminal tell of it even so.
    request("GET", tableRoute(this.#code, "/live")).catch(() => {});
    return true;
  }
}
