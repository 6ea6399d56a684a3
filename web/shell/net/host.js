// Where the tables are: on a server. The static site is built with `site/host.js` in its place.

/**
 * @typedef {Pick<WebSocket, "url" | "readyState" | "close"> & {
 *   send(message: string): void,
 *   onopen: ((event: never) => void) | null,
 *   onclose: ((event: never) => void) | null,
 *   onmessage: ((event: MessageEvent<string>) => void) | null,
 * }} Line What the page uses of a WebSocket.
 * @typedef {{method: string, headers: Record<string, string>, body?: Blob | string, signal: AbortSignal}} Sending
 */

/** Whether the tables run on this device, so that no other can come to them. @type {boolean} */
export const ON_DEVICE = false;

/** Resolves once there are tables to talk to. */
export async function started() {}

/** @param {string} path @param {Sending} sending */
export function send(path, sending) {
  return fetch(path, sending);
}

/** @param {string} url @returns {Line} */
export function connect(url) {
  return new WebSocket(url);
}

/** What to give an image as its source; "" if it is not to be had. @param {string} address @returns {string | Promise<string>} */
export function pictureAt(address) {
  return address;
}
