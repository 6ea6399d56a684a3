/** What a tab and its worker say to each other. */

import type { StoredPair } from "../relay/secrets.js";

/** The name of a method of Python's `Engine`, and its arguments. A guest's calls are the same. */
export type Call =
  | [
      "request",
      number: number,
      method: string,
      address: string,
      key: string,
      body: Uint8Array<ArrayBuffer>,
      guestOf?: string,
    ]
  | ["connect", socket: number, code: string]
  | ["receive", socket: number, message: string]
  | ["close", socket: number];

export type Reply =
  | { type: "answer"; number: number; status: number; mediaType: string; body: string }
  | { type: "message"; number: number; body: string }
  | { type: "closed"; number: number };

/** `host` names all the tables that guests may come to. */
export type ToEngine = Call | ["host", tables: Record<string, StoredPair>] | ["wake"];

/**
 * The browser lacks something; it has WebAssembly, but would not start it; a file is not on the web
 * server any more; anything else.
 */
export type Failure = "too-old" | "not-started" | "gone" | "broken";

export type State =
  | { type: "loading"; part: number; isStalled: boolean }
  | { type: "ready"; keepsGames: boolean }
  | { type: "failed"; failure: Failure };

export type HostNews =
  | { type: "new-table"; code: string; pair: StoredPair }
  | { type: "relays"; code: string; lacksRelay: boolean }
  | { type: "other-version" };

export type FromEngine = State | Reply | HostNews;

/** The service worker's word on the site's files: that it has all, or else one that it cannot get. */
export type Kept = { isWhole: boolean; wrongFile?: string };
