import type { IllusionView } from "../view.js";
import type { Layout } from "./layout.js";

/** All that a round being played is drawn from. */
export interface Scene {
  view: IllusionView;
  /** The gap in which the face-up card is being tried. */
  chosen: number | null;
  /** The card that is being dragged. */
  lifted: number | null;
  canPlace: boolean;
  /** A move has just been made here, so a tap is likely a stray one. */
  busy: boolean;
  /** Null until the mat has been measured. */
  layout: Layout | null;
}

/** What a player can do in a scene. */
export interface Controls {
  /** Tries a gap, or takes the card back. Choosing the same gap again confirms it. */
  choose(at: number | null): void;
  press(down: PointerEvent): void;
  ask(): void;
  doubt(): void;
}
