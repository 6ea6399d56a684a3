/** The page's names for the generated types, and the types that only the page has. */

import type { View } from "../shell/contract.js";
import type { Colour, View as Game, Part } from "./types.js";

export type { Arc, Landing, Odds, Presets, Raided, Wheel } from "./types.js";
export type { Colour, Game, Part };
export type Chips = Game["bets"];

export type Move = {
  type: "take" | "hide" | "spin" | "bet" | "land" | "raid";
  seat?: number;
  part?: Part | null;
  colour?: Colour | null;
  arc?: number | null;
};

export type GameView = View<Game, Move>;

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
  chips: Record<Colour, ChipFace>;
  /** Every back shows the same snout. */
  back: ChipFace;
}

interface ChipFace {
  fill: string;
  ink: string;
  symbol: string;
}
