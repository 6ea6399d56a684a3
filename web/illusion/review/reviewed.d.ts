/** A review, as games/illusion/review.py sends it. */

import type { Colour } from "../view.js";

export interface Placement {
  seat: number;
  card: number;
  share: number;
  at: number;
  belongs: number;
  breaks: number[];
}

export interface Round {
  arrow: Colour;
  card: number;
  share: number;
  placements: Placement[];
  broken_by: number | null;
  doubter: number | null;
  taker: number | null;
}

export interface Tally {
  right: number;
  of: number;
  rate: number | null;
}

export interface Player {
  placements: Tally;
  colours: Record<Colour, Tally>;
  doubts: Tally;
}

export interface Review {
  rounds: Round[];
  players: Player[];
  fronts: Record<number, Record<string, { plain: string; patterned: string }>>;
}

/** A position to look at: a round after so many placements, and perhaps its doubt. */
export interface Step {
  round: Round;
  number: number;
  placed: number;
  doubted: boolean;
}
