import { steadyNow } from "../clock.js";
import { takeSocket } from "./early-socket.js";

const TICK_MS = 400;
const QUIET_MS = 5000;
const PATIENCE_MS = 4000;
const WAKING_PATIENCE_MS = 900;
const JUST_NOW_MS = 30;
const RETRY_MS = [100, 400, 800, 1500];
const WAKINGS = ["online", "focus", "pageshow", "visibilitychange", "resume"];

/** A socket that finds out when it has died, and opens itself again. */
export class Socket {
  /** @type {import("./backend.js").Connection | undefined} */
  #socket;
  /** Whether any socket has got through to the server. */
  hasAnswered = false;
  #failures = 0;
  #heardAt = steadyNow();
  #tickedAt = steadyNow();
  #dueAt = Infinity;
  #retry = 0;
  #ticker = 0;
  #life = new AbortController();

  /**
   * @param {string} url @param {object} greeting the first message
   * @param {(message: never) => void} onMessage @param {() => void} onDrop
   */
  constructor(url, greeting, onMessage, onDrop) {
    this.url = url;
    this.greeting = greeting;
    this.onMessage = onMessage;
    this.onDrop = onDrop;
  }

  open() {
    const listening = { capture: true, signal: this.#life.signal };
    const wake = (/** @type {Event} */ { target }) => target instanceof Element || this.#wake();
    for (const name of WAKINGS) addEventListener(name, wake, listening);
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    this.#connect();
  }

  close() {
    this.#life.abort();
    clearInterval(this.#ticker);
    this.#abandon();
  }

  get wasJustHeard() {
    return steadyNow() - this.#heardAt < JUST_NOW_MS;
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Sends what must be answered; silence means that the socket is dead. @param {object} message */
  ask(message, patience = PATIENCE_MS) {
    this.send(message);
    if (this.#socket) this.#dueAt = Math.min(this.#dueAt, steadyNow() + patience);
  }

  #connect() {
    this.#abandon();
    const socket = takeSocket(this.url);
    this.#socket = socket;
    this.#dueAt = steadyNow() + PATIENCE_MS * (this.#failures > 1 ? 2 : 1);
    socket.onopen = () => this.send(this.greeting);
    if (socket.readyState === WebSocket.OPEN) this.send(this.greeting);
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type !== "error") this.#failures = 0;
      this.hasAnswered = true;
      this.#heardAt = steadyNow();
      this.#dueAt = Infinity;
      this.onMessage(/** @type {never} */ (message));
    };
  }

  // A dead socket may take minutes to report that it is closed, so nothing waits for that.
  #abandon() {
    clearTimeout(this.#retry);
    this.#dueAt = Infinity;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
  }

  #drop() {
    this.#abandon();
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // At random, so that a restarted server does not get everyone at once.
    this.#retry = setTimeout(() => this.#connect(), delay * (0.5 + Math.random()));
    this.onDrop();
  }

  #wake() {
    if (document.hidden) return;
    if (!this.#socket || steadyNow() - this.#heardAt > QUIET_MS + 2 * PATIENCE_MS) {
      this.#heardAt = steadyNow();
      this.onDrop();
      this.#connect();
    } else if (this.#socket.readyState === WebSocket.OPEN) {
      this.ask({ type: "ping" }, WAKING_PATIENCE_MS);
    }
  }

  #tick() {
    const now = steadyNow();
    // Some devices wake without an event; then the clock has jumped.
    const slept = now - this.#tickedAt > QUIET_MS && !document.hidden;
    this.#tickedAt = now;
    if (slept) this.#wake();
    else if (now > this.#dueAt) this.#drop();
    else if (now - this.#heardAt > QUIET_MS && this.#dueAt === Infinity) this.ask({ type: "ping" });
  }
}
