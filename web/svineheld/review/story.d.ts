/** A review, as games/svineheld/review.py builds it. Each list of numbers is by seat. */

import type { Seat } from "../../shell/contract.js";
import type { Colour, Landing, Part, Wheel } from "../view.js";

export interface Standing {
  pigs: Part[][];
  chances: number[];
}

export interface Tip {
  seat: number;
  hidden: Colour | null;
  bet: Colour;
  gain: number;
}

export interface Spin {
  landing: Landing;
  after: Standing;
  luck: number[];
  choice: number[];
  tip: Tip | null;
}

export interface Review {
  act: 1 | 2;
  wheel: Wheel;
  basis: "solved" | "estimated";
  start: Standing;
  spins: Spin[];
  luck: number[];
  choice: number[];
  luck_share: number | null;
}

/** A review, with who played. */
export interface Story extends Review {
  seats: Seat[];
  winners: number[];
  /** The start, and then how it stood after each spin. */
  standings: Standing[];
}
