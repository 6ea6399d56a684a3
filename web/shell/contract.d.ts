/** What the shell and a game's folder promise each other. docs/api.md explains the view. */

import type { TemplateResult } from "lit-html";

/** What a game hands the shell to put on the page. */
export type Content = TemplateResult | Element;

export interface Seat {
  id: string;
  name: string;
  badge: number;
  wins: number;
  device?: number;
  bot?: string;
  minded?: boolean;
  helper?: boolean;
  aids?: string[];
}

export interface Move {
  type: string;
  seat?: number;
  [field: string]: unknown;
}

export type Choices = Record<string, unknown>;

export interface Result {
  winners: number[];
  scores: number[];
}

export interface View<GameView = { name: string }> {
  seq: number;
  turn: number;
  game_number: number;
  table: {
    code: string;
    game: string;
    options: Choices;
    settings: Choices;
    host: number;
    locked: boolean;
    paused: boolean;
    claims: { device: number; seat: string }[];
  };
  seats: Seat[];
  device: number;
  mine: number[];
  moves: Move[];
  game: GameView;
  result: Result | null;
  away: number[];
  pictures?: string;
  host_away?: boolean;
  stoppable?: boolean;
  by_hand?: boolean;
  time_left?: number;
  window?: number;
  counting?: boolean;
  can_ask?: number[];
  advice?: { move: Move; looks_right: boolean };
}

/** A board's line to its table. */
export interface Line {
  /**
   * Sends a command, again if need be, until it is answered. False means that it was refused;
   * the shell has then told the player why, unless the tap merely came too late.
   */
  send(command: { type: string; [field: string]: unknown }): Promise<boolean>;
  /** The newest view, which may be ahead of the one being shown. */
  latest(): View<unknown>;
}

/** One game at one table. The shell makes a new board for each game. */
export interface Board extends HTMLElement {
  /**
   * Brings the board to this view, and resolves when its motion is over and any reveal has been
   * left. The shell calls it for one view at a time, skipping to the newest; then it sends
   * `seen`, and shows the winner if there is one.
   */
  show(view: View<unknown>): Promise<void>;
}

export interface OptionsForm extends HTMLElement {
  /** Only the host may edit; the others read the choices in plain words. */
  show(options: Choices, settings: Choices, editable: boolean): void;
}

/** An entry of `GET /api/games`. */
export interface GameFacts {
  name: string;
  options: Choices;
  settings: Choices;
  presets: unknown;
  aids: string[];
  has_helper: boolean;
}

export interface Reviewed<Review = unknown> {
  game: string;
  seats: string[];
  /** The badges of these seats, while they still sit at the table. */
  badges?: number[];
  result: Result;
  review: Review;
}

/** The default export of `web/GAME/game.js`. It is small; all else is imported when asked for. */
export interface GamePage {
  title: string;
  tagline(): string;
  credit(): string;
  /** The picture on the front page. */
  cover(): Content;
  /** The rulebook's way to pick who starts. */
  starterQuestion(): string;
  /** A seat's score in words, such as "3 arrows". */
  score(points: number): string;
  /** A picture for the winner's screen. */
  trophy?(): Promise<Content>;
  options?(
    facts: GameFacts,
    change: (changed: { options?: Choices; settings?: Choices }) => Promise<boolean>,
  ): Promise<OptionsForm>;
  board(line: Line): Promise<Board>;
  rules(): Promise<Content>;
  review?(reviewed: Reviewed): Promise<Content>;
  /** A switch in the device's settings for each of the game's aids. */
  aids?: Record<string, () => string>;
  /** Pages that need no table, listed on the front page and opened at `#/GAME/PATH`. */
  extras?: { path: string; title(): string; blurb(): string; open(): Promise<Content> }[];
  /** This game's own error codes, in words. */
  errors?(): Promise<Record<string, string>>;
}
