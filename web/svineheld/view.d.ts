/** Svineheld's part of a view, as games/svineheld/view.py builds it. */

import type { View } from "../shell/contract.js";

export type Colour = "red" | "yellow" | "blue" | "purple";
export type Part = "head" | "jowl" | "shoulder" | "chop" | "belly" | "trotter" | "ham" | "tail";
export type Chips = (Colour | null)[];

export interface Arc {
  colour: Colour;
  pays: number;
}

export interface Wheel {
  arcs: Arc[];
  unclear: number;
}

export interface Raided {
  seat: number;
  part: Part | null;
  kept: boolean;
}

export interface Landing extends Arc {
  number: number;
  spinner: number;
  arc: number | null;
  bets: Chips;
  hidden: Chips;
  raids: Raided[];
  takes: { seat: number; part: Part }[];
}

export interface Game {
  act: 1 | 2;
  wheel: Wheel;
  chances: Record<Colour, number>;
  phase: "take" | "hide" | "spin" | "bet" | "raid" | "over";
  spin: number;
  spinner: number;
  waiting: number[];
  pigs: Part[][];
  pile: Record<Part, number>;
  owed: number[];
  bets: Chips;
  face_down: boolean[];
  hidden: Chips;
  landing: Landing | null;
  last_spin: Landing | null;
}

export type Move = {
  type: "take" | "hide" | "spin" | "bet" | "land" | "raid";
  seat?: number;
  part?: Part | null;
  colour?: Colour | null;
  arc?: number | null;
};

export type GameView = Omit<View<Game>, "moves"> & { moves: Move[] };

/** Sends moves of the decision on show, unless that seat's last ones are still unanswered. */
export type Play = (...moves: Move[]) => void;

export interface Art {
  pig: {
    width: number;
    height: number;
    ink: string;
    parts: Record<
      Part,
      {
        outline: string;
        fill: string;
        details: { d: string; fill?: string; stroke?: string; width?: number }[];
      }
    >;
  };
  chips: Record<Colour, { fill: string; ink: string; symbol: string }>;
}
