// Where the tables are: on a server. The static site is built with `site/backend.js` in its place.
import { t } from "../texts.js";

/**
 * @typedef {Pick<WebSocket, "url" | "readyState" | "close"> & {
 *   send(message: string): void,
 *   onopen: ((event: never) => void) | null,
 *   onclose: ((event: never) => void) | null,
 *   onmessage: ((event: MessageEvent<string>) => void) | null,
 * }} Connection What the page uses of a WebSocket.
 * @typedef {{method: string, headers: Record<string, string>, body?: Blob | string, signal: AbortSignal}} Sending
 */

/**
 * @typedef {object} Relaying
 * @property {(code: string) => boolean} isElsewhere The table is on another device.
 * @property {(code: string) => boolean} isOpenToGuests
 * @property {(code: string) => void} invite Opens it to guests.
 * @property {(code: string) => import("lit-html").TemplateResult} beforeInviting
 * @property {(code: string, view: import("../types.js").View | null) => string} outage In words, or empty.
 * @property {(listener: () => void) => () => void} onChange What it returns stops listening.
 */

/** Only where each table is on a player's device, and guests come through a relay. @type {Relaying | null} */
export const relaying = null;

/** Whether a table's address comes after `#`. @type {boolean} */
export const HASH_ADDRESSES = false;

/** For the codes `offline` and `unavailable`, and for a command that is sent again after the latter. */
export function troubleWords() {
  return {
    offline: t("The server does not answer. Check the Wi-Fi."),
    unavailable: t("The server is having trouble. Try again in a moment."),
    retrying: t("The server is having trouble. Trying again…"),
  };
}

/** What ends the front page. @returns {import("lit-html").TemplateResult | null} */
export function footer() {
  return null;
}

/** Resolves once this table can be asked for. @param {string} _code */
export async function started(_code) {}

/** @param {string} path @param {Sending} sending */
export function send(path, sending) {
  return fetch(path, sending);
}

/** @param {string} url @returns {Connection} */
export function connect(url) {
  return new WebSocket(url);
}

/** What to give an image as its source; "" if it is not to be had. @param {string} address @returns {string | Promise<string>} */
export function pictureAt(address) {
  return address;
}
