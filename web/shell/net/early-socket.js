// A socket's handshake needs no key, so it is made while the key and the texts are on their way.
import { steadyNow } from "../clock.js";
import { connect } from "./backend.js";
import { tableRoute } from "./keys.js";

/** Well within the time after which the server takes silence for a bad key. */
const FRESH_MS = 2000;

/** @type {{socket: import("./backend.js").Connection, openedAt: number} | undefined} */
let early;

/** @param {string} code */
export function socketAddress(code) {
  return new URL(tableRoute(code, "/live"), document.baseURI).href.replace(/^http/, "ws");
}

/** @param {string} code */
export function openEarly(code) {
  early?.socket.close();
  early = { socket: connect(socketAddress(code)), openedAt: steadyNow() };
}

/** The early socket, which may be open already, or else a new one. @param {string} url */
export function takeSocket(url) {
  const { socket, openedAt = 0 } = early ?? {};
  early = undefined;
  const isFresh = steadyNow() - openedAt < FRESH_MS;
  if (socket?.url === url && isFresh && socket.readyState <= WebSocket.OPEN) return socket;
  socket?.close();
  return connect(url);
}
