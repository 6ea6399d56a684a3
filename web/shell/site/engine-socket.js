/** @import {Connection} from "../net/backend.js" */

/** A conversation with a table in an engine, which the page takes for a WebSocket. @implements {Connection} */
export class EngineSocket {
  /** @type {WebSocket["readyState"]} */
  readyState = WebSocket.OPEN;
  /** @type {Connection["onopen"]} */
  onopen = null;
  /** @type {(() => void) | null} */
  onclose = null;
  /** @type {Connection["onmessage"]} */
  onmessage = null;
  #caller;
  #number;

  /** @param {string} url @param {string} code @param {import("../../relay/caller.js").Caller} caller */
  constructor(url, code, caller) {
    this.url = url;
    this.#caller = caller;
    this.#number = caller.listen((reply) => {
      if (reply.type === "message") {
        this.onmessage?.(new MessageEvent("message", { data: reply.body }));
      } else {
        this.readyState = WebSocket.CLOSED;
        this.onclose?.();
      }
    });
    caller.tell(["connect", this.#number, code]);
  }

  /** @param {string} message */
  send(message) {
    this.#caller.tell(["receive", this.#number, message]);
  }

  close() {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    this.#caller.tell(["close", this.#number]);
  }
}
