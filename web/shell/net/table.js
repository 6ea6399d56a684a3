import { steadyNow } from "../clock.js";
import { gameNamed } from "../games.js";
import { Refusal, request, TakenBack } from "./api.js";
import { relaying } from "./backend.js";
import { socketAddress } from "./early-socket.js";
import { tableRoute } from "./keys.js";
import { Outbox } from "./outbox.js";
import { Socket } from "./socket.js";
import { SocketCheck } from "./socket-check.js";
import { Tries } from "./tries.js";

/**
 * @typedef {import("../contract.js").View} View
 * @typedef {import("../contract.js").Command} Command
 * @typedef {{code: string, message: string}} Fault
 * @typedef {"clap" | "laugh" | "wow" | "think" | "oh-no" | "heart"} ReactionName
 * @typedef {{device: number, reaction: ReactionName}} Reaction
 * @typedef {View & {type: "view"}
 *   | {type: "ack" | "error", id: string | null, error: Fault}
 *   | {type: "pong"}
 *   | Parameters<Tries["hear"]>[0] & {type: "trying"}
 *   | Reaction & {type: "reaction"}} Message
 */

const RESEND_MS = 1000;
const FINAL = ["no-such-table", "bad-key"];
/** The key is sound, and opens the table once the host lets it in or unlocks. */
const OUTSIDE = ["not-let-in", "table-locked"];
/** The tap was only too late, and the view already shows why. */
const LATE = ["stale-turn", "out-of-turn", "game-over"];

/** This device's place at a table. It fires `change` for each view and when the connection drops. */
export class Table extends EventTarget {
  view = /** @type {View} */ (/** @type {unknown} */ (null));
  online = false;
  /** Whether the device is at the table, with or without a connection. */
  isOpen = false;
  /** When the connection dropped, or 0. */
  droppedAt = 0;
  /** Why the server last closed the connection, or `no-websocket`. @type {Fault | null} */
  fault = null;
  /** A name that has been typed on this device, and has no place at the table yet. @type {string | undefined} */
  typedName;
  #seen = -1;
  #socket;
  #outbox;
  #tries;
  #check;
  #feedback;
  /** @type {(() => void) | undefined} */
  #stopListening;

  /** @param {string} code @param {string} key @param {import("./outbox.js").Feedback} feedback */
  constructor(code, key, feedback) {
    super();
    this.code = code;
    this.key = key;
    this.#feedback = feedback;
    this.#socket = new Socket(
      socketAddress(code),
      { key, screen: true },
      (message) => this.#hear(message),
      () => this.#drop(),
    );
    this.#outbox = new Outbox(this.#socket, this, feedback);
    this.#tries = new Tries(this.#socket);
    this.#check = new SocketCheck(code, this.#socket);
  }

  open() {
    this.isOpen = true;
    this.#stopListening = relaying?.onChange(() => this.changed());
    this.#socket.open();
  }

  close() {
    this.isOpen = false;
    this.#stopListening?.();
    this.#socket.close();
    this.#outbox.close();
  }

  get isGone() {
    return FINAL.includes(this.fault?.code ?? "");
  }

  get isOutside() {
    return OUTSIDE.includes(this.fault?.code ?? "");
  }

  /**
   * Whether this device may send such a command now: about a seat, a person or a request, or at all.
   * @param {Command["type"]} type @param {{may: string[]}} [subject]
   */
  may = (type, subject = this.view) => subject.may.includes(type);

  /** Those on this device. */
  get people() {
    return this.view.people.filter(({ device }) => device === this.view.device);
  }

  /** The seats that someone on this device plays, alone or in a team, also if a bot minds them. */
  get held() {
    const { people } = this;
    return this.view.seats.filter(({ id }) => people.some(({ seat }) => seat === id));
  }

  /** This device's requests that have no answer yet. */
  get asked() {
    return (this.view.requests ?? []).filter(({ device }) => device === this.view.device);
  }

  /** Whether to offer a knock, which is once at a time. */
  get offersKnock() {
    return this.may("knock") && !this.asked.some(({ kind }) => kind === "knock");
  }

  /** What the server says of the table's game. */
  get facts() {
    return gameNamed(this.view.table.game).facts;
  }

  /** What the static site lacks for the table's options, if anything. */
  get unprepared() {
    const { prepared } = this.facts;
    const options = JSON.stringify(this.view.table.options);
    return prepared?.options.some((each) => JSON.stringify(each) === options)
      ? undefined
      : prepared;
  }

  get freeSeats() {
    return Math.max(0, this.facts.seats[1] - this.view.seats.length);
  }

  get isRunning() {
    return !!this.view.game && !this.view.result;
  }

  latest = () => this.view;

  /** @param {Command} command */
  send = (command) => this.#outbox.add(command);

  /** Still true for the view that shows the command's effect. @param {string} type */
  isSending = (type) => this.#outbox.holds(type);

  /** @type {import("../contract.js").Connection["try"]} */
  try = (seat, move, { isPublic = false } = {}) => {
    const hasTeam = !!this.view.seats[seat]?.members;
    if ((isPublic || hasTeam) && this.online) this.#tries.send(this.view.turn, seat, move);
  };

  tries = () => this.#tries.heard;

  /** @param {() => void} listener */
  onTries = (listener) => this.#listen("tries", listener);

  /** Every screen hears it, this one too. It is never kept for later. @param {ReactionName} reaction */
  react(reaction) {
    if (this.online) this.#socket.send({ type: "react", reaction });
  }

  /** @param {(reaction: Reaction) => void} listener @returns {() => void} stops listening */
  onReaction(listener) {
    return this.#listen("reaction", (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** @param {number} turn */
  seen(turn) {
    if (turn !== this.#seen && this.online) this.#socket.send({ type: "seen", turn });
    this.#seen = turn;
  }

  /**
   * A `DELETE` waits for the connection as a command does, and can be taken back meanwhile.
   * @param {string} method @param {string} [rest] what follows the table's route
   * @param {Pick<import("./api.js").Sent, "wanted" | "body">} [how]
   */
  async request(method, rest, how) {
    // A damaged table has no view, and so no outbox to wait in.
    const waits = method === "DELETE" && this.view;
    if (waits && !(await this.#outbox.add({ type: "delete" }))) throw new TakenBack();
    return request(method, tableRoute(this.code, rest), { ...how, key: this.key });
  }

  /** @param {string} name @param {(event: Event) => void} listener */
  #listen(name, listener) {
    this.addEventListener(name, listener);
    return () => this.removeEventListener(name, listener);
  }

  async #drop() {
    this.online = false;
    if (!this.isOutside) this.droppedAt ||= steadyNow();
    this.changed();
    if (this.fault || relaying || !(await this.#check.findsSocketsBlocked())) return;
    this.fault = { code: "no-websocket", message: "" };
    this.changed();
  }

  /** What a newer server may send besides is ignored. @param {Message} message */
  #hear(message) {
    switch (message.type) {
      case "view":
        return this.#take(message);
      case "pong":
        return this.#outbox.flush();
      case "trying":
        this.#tries.hear(message);
        return this.dispatchEvent(new Event("tries"));
      case "reaction":
        return this.dispatchEvent(new CustomEvent("reaction", { detail: message }));
      case "ack":
      case "error":
        if (message.id !== null) return this.#settle(message.id, message.error);
        this.fault = message.error;
        if (this.isGone) this.close();
        return this.changed();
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
      this.#outbox.repeat();
    }
    if (this.#tries.keepOnly(view.turn)) this.dispatchEvent(new Event("tries"));
    this.changed();
  }

  /** @param {string} id @param {Fault} [fault] */
  #settle(id, fault) {
    if (fault?.code === "unavailable") {
      this.#feedback.retrying();
      setTimeout(() => this.#outbox.repeat([id]), RESEND_MS);
      return;
    }
    const command = this.#outbox.settle(id, !fault);
    if (!command || !fault || LATE.includes(fault.code)) return;
    // A move that is no longer on offer has been overtaken, as by a teammate's.
    const offered = this.view.moves.map((move) => JSON.stringify(move));
    if (command.type === "move" && !offered.includes(JSON.stringify(command.move))) return;
    this.#feedback.refused(new Refusal(fault), this.view.table.game);
  }

  /** Has the page drawn again; also for what only this device knows, such as a dismissed notice. */
  changed() {
    this.dispatchEvent(new Event("change"));
  }
}
