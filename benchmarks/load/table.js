// Four sockets at one table. Only one view of each move is parsed, to keep the driver light.
import { once } from "node:events";
import WebSocket from "ws";

export const SEATS = 4;

/**
 * @typedef {object} Position
 * @property {boolean} playing false before the first game, and after each
 * @property {number} onTurn
 * @property {number} row how many cards lie
 */

export class Table {
  /** @type {WebSocket[]} */
  sockets = [];
  /** The newest version of the table that each seat has been shown. */
  #shown = Array(SEATS).fill(-1);
  #view = Buffer.from("null");
  /** @type {(seat: number) => void} */
  #onView = () => {};

  /** @param {number} port */
  constructor(port) {
    this.address = `127.0.0.1:${port}`;
  }

  get version() {
    return Math.min(...this.#shown);
  }

  get view() {
    return this.#view.toString();
  }

  async post(path, body, key) {
    const answer = await fetch(`http://${this.address}${path}`, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        ...(key && { authorization: `Bearer ${key}` }),
      },
      body: body && JSON.stringify(body),
    });
    if (!answer.ok) throw new Error(`${path}: ${answer.status} ${await answer.text()}`);
    return answer.json();
  }

  /** Opens the next seat's socket, and waits for its first view. */
  async connect(path, greeting) {
    const seat = this.sockets.length;
    const socket = new WebSocket(`ws://${this.address}${path}`, { skipUTF8Validation: true });
    this.sockets.push(socket);
    socket.on("message", (message) => this.receive(seat, message));
    socket.on("close", (code) => {
      throw new Error(`The server closed a socket (${code}).`);
    });
    await once(socket, "open");
    socket.send(greeting);
    await new Promise((resolve) => {
      this.#onView = (shown) => shown === seat && resolve();
    });
  }

  /** Notes a view, whose version is the number that follows `label`. */
  show(seat, message, label) {
    const at = message.indexOf(label) + label.length;
    const version = Number.parseInt(message.latin1Slice(at, Math.min(at + 9, message.length)), 10);
    if (version <= this.#shown[seat]) return;
    this.#shown[seat] = version;
    if (seat === 0) this.#view = message;
    this.#onView(seat);
  }

  /** Resolves, once all four show the move, with the milliseconds that the other three took. */
  send(mover, message) {
    const before = this.version;
    const sent = performance.now();
    let others = 0;
    this.sockets[mover].send(message);
    return new Promise((resolve) => {
      this.#onView = (seat) => {
        if (seat !== mover) others = performance.now() - sent;
        if (this.version > before) resolve(others);
      };
    });
  }
}
