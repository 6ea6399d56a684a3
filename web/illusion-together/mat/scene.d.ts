import type { Colour, Measuring, Question, Seating, Shown } from "../view.js";

/** A measuring is shown in these steps, in this order. */
export type Step = "picks" | "pour" | "verdict" | "leaders";

/** What lies on the mat, at a table or in a review. */
export interface Scene {
  seating: Seating;
  arrow: Colour;
  question: Question;
  row: Shown[];
  card: number;
  /** A card's address; `alone` shows only the arrow's colour. */
  picture(card: number, alone?: boolean): string;
  /** How many of the hundred squares are filled: poured so far, or guessed. */
  filled: number | null;
  /** The seats whose badges stand out. */
  mine: number[];
  /** Set once the card is being measured. */
  measured?: { measuring: Measuring; step: Step };
  /** The name of the card's painter, to lie on it. */
  signature?: unknown;
  /** The gap that this device tries, or has confirmed. */
  chosen?: number | null;
  /** What teammates are trying. */
  tries?: { name: string; answer: number }[];
  /** Set while this device may answer. */
  choose?(answer: number): void;
}
