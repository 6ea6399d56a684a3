import type { Try } from "../../shell/contract.js";
import type { Arc, Colour, GameView, Landing, Move, Part } from "../view.js";

/** The chips in front of a seat. */
export interface Laid {
  bet: Colour | null;
  hidden: Colour | "secret" | null;
  /** The landing, once there is one. */
  won?: Arc;
}

/** A raid that is being decided or played out. */
export interface Raiding {
  thief: number;
  victim: number;
  /** The part that is held up between them. */
  loot?: Part;
}

/** All that the board shows. It follows from a view; an animation takes it there step by step. */
export interface Display {
  /** Its `moves` are those on offer just now. */
  view: GameView;
  headline: string;
  byline: string;
  /** By seat, without the parts that are still in the air. */
  pigs: Part[][];
  laid: Laid[];
  /** The landing that the wheel shows. */
  landing: Landing | null;
  raid: Raiding | null;
  /** This device's move that waits to be confirmed. */
  picked: Move | null;
  tries: Try[];
  /** This device's way to end the betting. */
  stop: { words: string; act(): void } | null;
  /** The seconds left of a countdown. */
  seconds: number | null;
  /** The decision for which a shared screen's cover has been lifted. */
  uncovered: string;
  dancing: boolean;
  showsChances: boolean;
}

/** What the board's buttons do. */
export interface Actions {
  play(...moves: Move[]): void;
  /** Plays a move, or picks it if it needs confirming. */
  choose(...moves: Move[]): void;
  /** Takes back that a real top has stopped. */
  spinOn(): void;
  /** "Pick for me", among one seat's moves. */
  pick(moves: Move[]): void;
  uncover(decision: string): void;
  /** Answers a tap on a shared screen's chip, in the same way whichever chip it is. */
  acknowledge(seat: number, isThrown: boolean): void;
  showChances(shown: boolean): void;
}
