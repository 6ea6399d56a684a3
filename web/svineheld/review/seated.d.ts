import type { Seat } from "../../shell/contract.js";
import type { Review, Standing } from "../types.js";

export type { Review, ReviewedSpin as Spin, Standing, Tip } from "../types.js";

/** A review, with who played. */
export interface SeatedReview extends Review {
  seats: Seat[];
  winners: number[];
  /** The start, and then how it stood after each spin. */
  standings: Standing[];
}
