/** Illusion's part of a table's view, as games/illusion/view.py sends it. */

import type { View } from "../shell/contract.js";

export type Colour = "red" | "yellow" | "green" | "blue";

export interface Laid {
  card: number;
  by: number | null;
  order: number;
}

export interface Round {
  number: number;
  arrow: Colour;
  row: Laid[];
  shares: number[];
  breaks: number[];
  doubter: number;
  taker: number;
}

export interface Game {
  name: string;
  goal: "three-arrows" | "twelve-rounds";
  round: number;
  arrow: Colour | null;
  row: Laid[];
  top: number | null;
  on_turn: number | null;
  arrows: Colour[][];
  last_round: Round | null;
}

export type IllusionView = View<Game>;
