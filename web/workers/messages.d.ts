/** What a tab and its worker say to each other. */

/** The name of a method of Python's `Engine`, and its arguments. */
export type ToEngine =
  | ["request", number: number, method: string, address: string, key: string, body: Uint8Array]
  | ["connect", socket: number, code: string]
  | ["receive", socket: number, message?: string];

/** The browser lacks something; a file is not on the web server any more; anything else. */
export type Failure = "too-old" | "gone" | "broken";

export type FromEngine =
  | { type: "loading"; part: number; isStalled: boolean }
  | { type: "ready"; keepsGames: boolean }
  | { type: "failed"; failure: Failure }
  | { type: "answer"; number: number; status: number; mediaType: string; body: string }
  | { type: "message"; socket: number; text: string }
  | { type: "closed"; socket: number };
