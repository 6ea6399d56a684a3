import type { ReviewedRound as Round } from "../types.js";

export type { Placement, Player, Review, Tally } from "../types.js";
export type { Round };

/** A position to look at: a round after so many placements, and perhaps its doubt. */
export interface Step {
  round: Round;
  number: number;
  placed: number;
  doubted: boolean;
}
