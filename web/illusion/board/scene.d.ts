import type { Try } from "../../shell/contract.js";
import type { IllusionView } from "../view.js";
import type { Layout } from "./layout.js";

/** All that a round being played is drawn from. */
export interface Scene {
  view: IllusionView;
  /** The gap in which this device tries the face-up card. */
  chosen: number | null;
  /** The gap in which that card lies: this device's, or else that of the player on turn. */
  tried: number | null;
  /** The card that is being dragged. */
  lifted: number | null;
  canPlace: boolean;
  canDoubt: boolean;
  /** A doubt has been shown to the team, and waits for a second tap. */
  doubting: boolean;
  /** What other devices are trying, the newest last. */
  tries: Try[];
  /** This device's side call on the row as it lies. */
  myCall: boolean | undefined;
  /** Null until the mat has been measured. */
  layout: Layout | null;
}

/** What a player can do in a scene. */
export interface Controls {
  /** Tries a gap, or takes the card back. Choosing the same gap again confirms it. */
  choose(at: number | null): void;
  press(down: PointerEvent): void;
  ask(): void;
  /** In a team, the first tap only shows the others. */
  doubt(): void;
  call(sound: boolean): void;
}
