import { engine } from "./engine.js";

/** @import {Connection} from "../net/backend.js" */

/** A conversation with a table in the worker, which the page takes for a WebSocket. @implements {Connection} */
export class EngineSocket {
  /** @type {WebSocket["readyState"]} */
  readyState = WebSocket.OPEN;
  /** @type {Connection["onopen"]} */
  onopen = null;
  /** @type {(() => void) | null} */
  onclose = null;
  /** @type {Connection["onmessage"]} */
  onmessage = null;
  #number = engine.listen((told) => {
    if (told.type === "message") this.onmessage?.(new MessageEvent("message", { data: told.text }));
    else {
      this.readyState = WebSocket.CLOSED;
      this.onclose?.();
    }
  });

  /** @param {string} url */
  constructor(url) {
    this.url = url;
    engine.tell(["connect", this.#number, decodeURIComponent(url.split("/").at(-2) ?? "")]);
  }

  /** @param {string} message */
  send(message) {
    engine.tell(["receive", this.#number, message]);
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    engine.tell(["receive", this.#number]);
  }
}
