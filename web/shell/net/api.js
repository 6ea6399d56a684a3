import { recall, remember } from "../preferences.js";
import { send } from "./backend.js";

/** A refusal from the server, or `offline` when it gave no answer. */
export class Refusal extends Error {
  /** @param {{code: string, message?: string, fault?: import("../types.js").Fault}} error */
  constructor({ code, message, fault }) {
    super(message ?? code);
    this.code = code;
    this.fault = fault;
  }
}

/** Whoever asked for it has taken it back, and needs no telling. */
export class TakenBack extends Error {}

/**
 * @typedef {object} Sent
 * @property {string} [key]
 * @property {unknown} [body] A Blob is sent as it is; all else as JSON.
 * @property {() => boolean} [wanted] Tries for as long as this holds, and not just for a moment.
 */

const RETRY_MS = [200, 600, 1200];
/** A fetch on a dead connection neither fails nor ends. Each new try gets this much longer. */
const STALLED_MS = 8000;
const PASSING = ["offline", "unavailable"];
const LACKS_PASSWORD = ["needs-password", "wrong-password"];
/** These only compute an answer, so it does no harm to ask twice. */
const SERVICES = /^api\/(games\/|review)/;
/** These may take the server long. */
const SLOW = /\/(review|record|print|cards?)\b/;

/** @type {(refusal: Refusal) => Promise<string>} */
let askForPassword = (refusal) => Promise.reject(refusal);

/** @param {typeof askForPassword} ask gets the server's password from the player */
export function askForPasswordWith(ask) {
  askForPassword = ask;
}

/** Whether it is worth trying again. @param {unknown} error */
export function isPassing(error) {
  return error instanceof Refusal && PASSING.includes(error.code);
}

/**
 * @template T
 * @param {string} method @param {string} path @param {Sent} sent
 * @param {(response: Response) => Promise<T>} read @param {AbortSignal} signal
 */
async function tryOnce(method, path, { key, body }, read, signal) {
  const offline = () => Promise.reject(new Refusal({ code: "offline" }));
  const password = method === "POST" && recall("password", "");
  const response = await send(path, {
    method,
    headers: {
      ...(key ? { Authorization: `Bearer ${key}` } : {}),
      ...(password ? { "Spillebord-Password": encodeURIComponent(password) } : {}),
      ...(body === undefined ? {} : { "Content-Type": "application/json" }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  }).catch(offline);
  if (response.ok) return read(response).catch(offline);
  // A proxy's own error page is not JSON.
  const answer = await response.json().catch(() => null);
  throw new Refusal(answer?.error ?? { code: response.status === 413 ? "too-large" : "offline" });
}

/**
 * What changes nothing is tried again when the connection fails it.
 * @template T
 * @param {string} method @param {string} path @param {Sent} sent
 * @param {(response: Response) => Promise<T>} read
 */
async function respond(method, path, sent, read) {
  const isHarmless = method === "GET" || SERVICES.test(path);
  for (let tries = 0; ; tries++) {
    const stall = new AbortController();
    const patience = STALLED_MS * (isHarmless ? tries + 1 : RETRY_MS.length);
    const timer = SLOW.test(path) ? 0 : setTimeout(() => stall.abort(), patience);
    try {
      return await tryOnce(method, path, sent, read, stall.signal);
    } catch (error) {
      const mayPass = isHarmless && isPassing(error);
      if (!mayPass || !(sent.wanted?.() ?? tries < RETRY_MS.length)) throw error;
    } finally {
      clearTimeout(timer);
    }
    await new Promise((on) => setTimeout(on, RETRY_MS[Math.min(tries, RETRY_MS.length - 1)]));
  }
}

/**
 * Asks for the server's password when it is needed, and keeps it for the next time.
 * @type {typeof respond}
 */
async function respondWithPassword(method, path, sent, read) {
  for (;;) {
    try {
      return await respond(method, path, sent, read);
    } catch (error) {
      if (!(error instanceof Refusal && LACKS_PASSWORD.includes(error.code))) throw error;
      // A wrong one must not use up this address's guesses.
      remember("password", "");
      remember("password", await askForPassword(error));
    }
  }
}

/** The answer's JSON. @param {string} method @param {string} path @param {Sent} [sent] */
export function request(method, path, sent = {}) {
  return respondWithPassword(method, path, sent, async (answer) =>
    answer.status === 204 ? null : answer.json(),
  );
}

/** The answer as a file. @param {string} method @param {string} path @param {Sent} [sent] */
export function requestFile(method, path, sent = {}) {
  return respondWithPassword(method, path, sent, (answer) => answer.blob());
}
