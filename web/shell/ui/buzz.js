import { preference } from "../preferences.js";

const PATTERN_MS = [70, 60, 70];

/** A computer's browser has `vibrate` too, and nothing to shake. */
export function canBuzz() {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}

export function buzz() {
  // Before the first tap, a browser refuses it with an error in the console.
  const isAllowed = navigator.userActivation?.hasBeenActive;
  if (canBuzz() && isAllowed && preference("buzz")) navigator.vibrate(PATTERN_MS);
}
