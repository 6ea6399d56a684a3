/** A refusal from the server, or `offline` when it gave no answer. */
export class Refusal extends Error {
  /** @param {{code: string, message?: string, fault?: import("../types.js").Fault}} error */
  constructor({ code, message, fault }) {
    super(message ?? code);
    this.code = code;
    this.fault = fault;
  }
}

/** @typedef {{key?: string, body?: unknown}} Sent A Blob is sent as it is; all else as JSON. */

/** @param {string} method @param {string} path @param {Sent} sent */
async function respond(method, path, { key, body }) {
  const response = await fetch(path, {
    method,
    headers: {
      ...(key ? { Authorization: `Bearer ${key}` } : {}),
      ...(body === undefined ? {} : { "Content-Type": "application/json" }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Refusal({ code: "offline" });
  });
  if (response.ok) return response;
  // A proxy's own error page is not JSON.
  const answer = await response.json().catch(() => null);
  throw new Refusal(answer?.error ?? { code: response.status === 413 ? "too-large" : "offline" });
}

/** The answer's JSON. @param {string} method @param {string} path @param {Sent} [sent] */
export async function request(method, path, sent = {}) {
  const response = await respond(method, path, sent);
  return response.status === 204 ? null : response.json();
}

/** The answer as a file. @param {string} method @param {string} path @param {Sent} [sent] */
export async function requestFile(method, path, sent = {}) {
  return (await respond(method, path, sent)).blob();
}
