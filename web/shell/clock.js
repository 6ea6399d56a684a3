let setBackBy = 0;
let last = 0;

/**
 * Milliseconds for deadlines, which never go back when the device's clock is set. It is not
 * `performance.now`, since that stands still while some devices sleep.
 */
export function steadyNow() {
  const now = Date.now();
  setBackBy += Math.max(last - now, 0);
  last = now;
  return now + setBackBy;
}

/** The device's own date, as 2027-03-01. */
export function today(now = new Date()) {
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}
