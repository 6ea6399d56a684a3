import { isPassing, request } from "./api.js";

/** A server may answer for its health, and still fail at the rest. */
const PAUSE_MS = 1000;

/**
 * If it was the connection that failed, calls `retry` once the server answers again.
 * @param {unknown} error @param {() => boolean} wanted @param {() => void} retry
 */
export function whenBack(error, wanted, retry) {
  if (!isPassing(error)) return;
  const onward = () => wanted() && retry();
  setTimeout(() => request("GET", "health", { wanted }).then(onward, () => {}), PAUSE_MS);
}
