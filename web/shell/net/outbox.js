import { steadyNow } from "../clock.js";
import { commandName } from "./command-names.js";

/**
 * @typedef {import("../contract.js").View} View
 * @typedef {import("../contract.js").Command | {type: "delete"}} Command
 *   `delete` goes over HTTP, and only waits here until it may go.
 * @typedef {object} Entry
 * @property {Command} command
 * @property {string} situation
 * @property {number} dueAt After this it is not sent.
 * @property {boolean} isOut It is on the present socket.
 * @property {Pending} pending
 * @property {(done: boolean) => void} finish
 */

/**
 * @typedef {object} Pending A command that has no answer yet.
 * @property {() => string} name
 * @property {boolean} hasLeft It may have arrived, so it can no longer be taken back.
 * @property {() => void} takeBack
 */

/**
 * @typedef {object} Feedback Tells the player what becomes of commands.
 * @property {(pending: Pending) => () => void} waiting What it returns ends the wait.
 * @property {() => void} sent
 * @property {(pending: Pending) => void} givenUp
 * @property {() => void} retrying
 * @property {(refusal: import("./api.js").Refusal, game: string) => void} refused
 */

/** By then, whoever tapped has turned to something else. */
const LONGEST_WAIT_MS = 30000;
/** These go by the seats as they were seen. */
const BY_SEATS = ["start", "reorder", "deal-teams"];

/** What a command takes for granted. @param {Command} command @param {View} view */
function situationOf(command, view) {
  if (command.type === "set-aids") return "";
  if ("turn" in command) return String(command.turn === view.turn);
  const seats = BY_SEATS.includes(command.type) && view.seats.map(({ id }) => id);
  const game = command.type === "start" && view.table.game;
  return JSON.stringify([view.game_number, !!view.game, !!view.result, seats, game]);
}

/** The server refuses a move once its turn is over, and the aids are no one's tap. @param {Command} command */
function isTimeless(command) {
  return "turn" in command || command.type === "set-aids";
}

/**
 * Commands that are not answered yet. Each is sent, again if need be, while it still means what
 * it meant. What is written to a dead socket may arrive minutes later and cannot be called back,
 * so a command with no turn leaves only when the server has just been heard.
 */
export class Outbox {
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  #prefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #count = 0;
  #socket;
  #table;
  #feedback;

  /**
   * @param {import("./socket.js").Socket} socket @param {{view: View, online: boolean}} table
   * @param {Feedback} feedback
   */
  constructor(socket, table, feedback) {
    this.#socket = socket;
    this.#table = table;
    this.#feedback = feedback;
  }

  /** @param {Command} command @returns {Promise<boolean>} */
  add(command) {
    return new Promise((answer) => {
      const id = `${this.#prefix}-${++this.#count}`;
      const name = () => commandName(command.type);
      const pending = { name, hasLeft: false, takeBack: () => this.#takeBack(id) };
      const hide = command.type === "set-aids" ? null : this.#feedback.waiting(pending);
      const timer = isTimeless(command) ? 0 : setTimeout(() => this.#giveUp(id), LONGEST_WAIT_MS);
      const finish = (/** @type {boolean} */ done) => {
        this.#entries.delete(id);
        clearTimeout(timer);
        hide?.();
        answer(done);
      };
      const situation = situationOf(command, this.#table.view);
      const dueAt = timer ? steadyNow() + LONGEST_WAIT_MS : Infinity;
      this.#entries.set(id, { command, situation, dueAt, isOut: false, pending, finish });
      this.#offer();
    });
  }

  /** @param {string} type */
  holds(type) {
    return [...this.#entries.values()].some(({ command }) => command.type === type);
  }

  /** @param {string} id @param {boolean} done @returns {Command | undefined} It, if it was waiting. */
  settle(id, done) {
    const entry = this.#entries.get(id);
    entry?.finish(done);
    return entry?.command;
  }

  /** Sends these again, but for those that the table has left behind. @param {Iterable<string>} ids */
  repeat(ids = this.#entries.keys()) {
    for (const id of ids) {
      const entry = this.#entries.get(id);
      if (!entry) continue;
      entry.isOut = false;
      if (entry.situation === situationOf(entry.command, this.#table.view)) continue;
      // One that has left may itself be why the table has moved on.
      if (entry.pending.hasLeft) entry.finish(false);
      else this.#giveUp(id);
    }
    this.#offer();
  }

  /** Call it when the server has just been heard. */
  flush() {
    if (!this.#table.online) return;
    for (const [id, entry] of this.#entries) {
      if (entry.isOut) continue;
      if (steadyNow() > entry.dueAt) this.#giveUp(id);
      else if (entry.command.type === "delete") entry.finish(true);
      else {
        entry.isOut = entry.pending.hasLeft = true;
        this.#socket.ask({ ...entry.command, id });
        this.#feedback.sent();
      }
    }
  }

  /** The device leaves the table. */
  close() {
    for (const [id, { pending, command, finish }] of this.#entries) {
      if (pending.hasLeft || command.type === "set-aids") finish(false);
      else this.#giveUp(id);
    }
  }

  #offer() {
    const held = [...this.#entries.values()].filter(({ isOut }) => !isOut);
    if (!this.#table.online || !held.length) return;
    if (this.#socket.wasJustHeard || held.every(({ command }) => isTimeless(command))) this.flush();
    else this.#socket.ask({ type: "ping" });
  }

  /** @param {string} id */
  #takeBack(id) {
    const entry = this.#entries.get(id);
    // Its answer may be on the way, but it is not sent again.
    if (entry?.isOut && this.#table.online) entry.dueAt = 0;
    else entry?.finish(false);
  }

  /** @param {string} id */
  #giveUp(id) {
    const entry = this.#entries.get(id);
    if (!entry) return;
    entry.finish(false);
    if (entry.dueAt) this.#feedback.givenUp(entry.pending);
  }
}
