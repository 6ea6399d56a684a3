import type { Mood } from "../helper/face.js";
import type { Colour } from "../view.js";

/** What games/illusion/practice.py sends. */
export interface Card {
  amount: "little" | "some" | "much";
  share: number;
  all: string;
  alone: string;
}

export interface Turn {
  by: "hand" | "child" | "bot";
  card: Card;
  at: number;
  breaks: number[][];
}

export interface Row {
  colour: Colour;
  opening: Card;
  turns: Turn[];
}

/** All that the practice round shows at one moment. */
export interface Scene {
  colour: Colour;
  /** The row, without the next card. */
  laid: Card[];
  next: Card | null;
  /** The gap in which the next card is being tried. */
  chosen: number | null;
  /** Who is placing, if anyone is. */
  placer: Turn["by"] | null;
  canDoubt: boolean;
  /** How many cards have poured their colour into a bar. */
  poured: number;
  breaks: number[];
  mood: Mood;
  words: string;
  rowsDone: number;
  rows: number;
}

export interface Controls {
  /** A gap's number, or a doubt. */
  answer(given: number | "doubt"): void;
  again(): void;
  leave(): void;
}
