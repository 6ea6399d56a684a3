import { errorText } from "../errors.js";
import { gameNamed, useGame } from "../games.js";
import { t } from "../texts.js";
import { toast } from "../ui/toast.js";
import { Refusal, request } from "./api.js";
import { socketAddress } from "./early-socket.js";
import { tableRoute } from "./keys.js";
import { Socket } from "./socket.js";

/**
 * @typedef {import("../contract.js").View} View
 * @typedef {import("../contract.js").Command} Command
 * @typedef {{code: string, message: string}} Fault
 * @typedef {View & {type: "view"} | {type: "ack" | "error" | "pong", id: string | null, error: Fault}} Message
 */

const RESEND_MS = 1000;
const FINAL = ["no-such-table", "bad-key"];
/** The tap was only too late, and the view already shows why. */
const LATE = ["stale-turn", "out-of-turn", "game-over"];

/** This device's place at a table. It fires `change` for each view and when the line drops. */
export class Table extends EventTarget {
  view = /** @type {View} */ (/** @type {unknown} */ (null));
  online = false;
  /** When the line dropped, or 0. */
  droppedAt = 0;
  /** Why the server last closed the line. @type {Fault | null} */
  fault = null;
  /** @type {Map<string, {command: Command & {id: string}, answer: (done: boolean) => void}>} */
  #unanswered = new Map();
  #prefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #sent = 0;
  #seen = -1;
  #socket;

  /** @param {string} code @param {string} key */
  constructor(code, key) {
    super();
    this.code = code;
    this.key = key;
    const url = socketAddress(code);
    const drop = () => {
      this.online = false;
      this.droppedAt ||= Date.now();
      this.changed();
    };
    this.#socket = new Socket(url, { key }, (message) => this.#hear(message), drop);
  }

  open() {
    this.#socket.open();
  }

  close() {
    this.#socket.close();
  }

  get isGone() {
    return FINAL.includes(this.fault?.code ?? "");
  }

  get isHost() {
    return this.view.table.host === this.view.device;
  }

  /** This device's seats, also those that a bot minds. */
  get held() {
    return this.view.seats.filter(({ device }) => device === this.view.device);
  }

  /** What the server says of the table's game. */
  get facts() {
    return gameNamed(this.view.table.game).facts;
  }

  get freeSeats() {
    return Math.max(0, this.facts.seats[1] - this.view.seats.length);
  }

  get isRunning() {
    return !!this.view.game && !this.view.result;
  }

  latest = () => this.view;

  /** Sends a command until it is answered. @param {Command} fields @returns {Promise<boolean>} */
  send = (fields) =>
    new Promise((answer) => {
      const id = `${this.#prefix}-${++this.#sent}`;
      this.#unanswered.set(id, { command: { ...fields, id }, answer });
      this.#transmit(id);
    });

  /** @param {number} turn */
  seen(turn) {
    if (turn !== this.#seen && this.online) this.#socket.send({ type: "seen", turn });
    this.#seen = turn;
  }

  /** @param {string} method @param {string} [rest] what follows the table's route */
  request(method, rest) {
    return request(method, tableRoute(this.code, rest), { key: this.key });
  }

  /** @param {string} id */
  #transmit(id) {
    const command = this.#unanswered.get(id)?.command;
    if (command && this.online) this.#socket.ask(command);
  }

  /** @param {Message} message */
  #hear(message) {
    if (message.type === "view") this.#take(message);
    else if (message.type === "pong") return;
    else if (message.id !== null) this.#settle(message.id, message.error);
    else {
      this.fault = message.error;
      if (this.isGone) this.close();
      this.changed();
    }
  }

  /** @param {View} view */
  #take(view) {
    this.view = view;
    this.fault = null;
    this.droppedAt = 0;
    if (!this.online) {
      this.online = true;
      if (this.#seen >= 0) this.#socket.send({ type: "seen", turn: this.#seen });
      for (const id of this.#unanswered.keys()) this.#transmit(id);
    }
    this.changed();
  }

  /** @param {string} id @param {Fault} [fault] */
  async #settle(id, fault) {
    if (fault?.code === "unavailable") {
      toast(t("The server is having trouble. Trying again…"));
      setTimeout(() => this.#transmit(id), RESEND_MS);
      return;
    }
    const waiting = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    waiting?.answer(!fault);
    if (!waiting || !fault || LATE.includes(fault.code)) return;
    const own = await useGame(this.view.table.game)
      .then(({ page }) => page.errors())
      .catch(() => ({}));
    toast(errorText(new Refusal(fault), own));
  }

  /** Has the page drawn again; also for what only this device knows, such as a dismissed notice. */
  changed() {
    this.dispatchEvent(new Event("change"));
  }
}
