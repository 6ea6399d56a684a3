import { ENDLESS } from "./endless.js";
import { FRIENDS } from "./friends.js";
import { SESSIONS } from "./sessions.js";
import { TRIES } from "./tries.js";

export const PARTS = [SESSIONS, TRIES, ENDLESS, FRIENDS];

export const isReadable = () => PARTS.every((part) => part.isReadable);

/** Forgets the sessions, and what cannot be read. The rows stay, so that none can be played twice. */
export function startAfresh() {
  for (const part of PARTS) if (part === SESSIONS || !part.isReadable) part.forget();
}
