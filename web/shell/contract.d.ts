/** What the shell and a game's folder promise each other. docs/api.md explains the view. */

import type { TemplateResult } from "lit-html";
import type * as sent from "./types.js";

/** What a game hands the shell to put on the page. */
export type Content = TemplateResult | Element;

/** A seat as it is named and drawn, also in a review. */
export type Seat = Omit<sent.SeatView, "may">;
export type Result = sent.Result;

/** What every game's events have in common. */
export interface Move {
  type: string;
  seat?: number;
  [field: string]: unknown;
}

export type Choices = Record<string, unknown>;

/** The generated view, with the fields that each game types for itself. */
export interface View<GameView = unknown, GameMove = Move> extends sent.View {
  table: sent.TableView & { options: Choices; settings: Choices };
  game: GameView;
  moves: GameMove[];
  advice?: sent.Advice & { move: GameMove };
}

type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;
/** The connection gives each command its `id`. */
export type Command = WithoutId<sent.AnyCommand>;

/** A move that a teammate has chosen, and not yet made. */
export interface Try {
  device: number;
  turn: number;
  seat: number;
  move: Move;
}

/** A board's connection to its table. */
export interface Connection {
  /**
   * Sends a command, again if need be, until it is answered. False means that it was refused,
   * taken back or overtaken while the connection was down; the shell has told the player what is needed.
   */
  send(command: Command): Promise<boolean>;
  /** The newest view, which may be ahead of the one being shown. */
  latest(): View;
  /**
   * Shows the seat's teammates a move of this turn; `null` takes it back. Any seat may call it.
   * A game whose tries the server shows to every screen says `isPublic`, and needs no team.
   */
  try(seat: number, move: Move | null, options?: { isPublic?: boolean }): void;
  /** What others are trying in the newest view's turn, the latest last. */
  tries(): Try[];
  /** Calls the listener when `tries` changes. What it returns stops that. */
  onTries(listener: () => void): () => void;
}

/** One game at one table. The shell makes a new board for each game. */
export interface Board extends HTMLElement {
  /**
   * Brings the board to this view, and resolves when its motion is over and any reveal has been
   * left. The shell calls it for one view at a time, skipping to the newest; then it sends
   * `seen`, and shows the winner if there is one.
   */
  show(view: View): Promise<void>;
  /**
   * Whether a view brings what nobody may miss, such as a reveal. The last twelve of those are
   * not skipped; one that is shown late has no `moves`.
   */
  mustShow?(view: View, before: View): boolean;
  /** Leaves what it is showing, and brings the next view with no reveal. It goes with `mustShow`. */
  skip?(): void;
}

export interface OptionsForm extends HTMLElement {
  /** Only a device with the controls may edit; the others read the choices in plain words. Called for each view. */
  show(options: Choices, settings: Choices, editable: boolean): void;
}

/** A choice in the lobby's line of pictures. */
export interface Summed {
  /** It fills a box of 3 by 2 on paper, and is hidden from screen readers. */
  picture: Content;
  /** Two or three words, such as "3 arrows". */
  words: string;
}

/** An entry of `GET /api/games`. */
export interface GameFacts {
  name: string;
  options: Choices;
  settings: Choices;
  presets: unknown;
  aids: string[];
  has_print: boolean;
  seats: [fewest: number, most: number];
  /** On the static site: these bots, the review and the printed set exist only for these options. */
  prepared?: { options: Choices[]; bots: string[] };
}

export interface Reviewed<Review = unknown> {
  game: string;
  seats: string[];
  /** The badges that these seats had at their table. */
  badges: number[];
  /** Each seat's number among those whose names look alike, or 0. */
  twins: number[];
  /** The people's seats that a bot minded for some of the game. */
  minded: number[];
  result: Result;
  review: Review;
}

export type Award = sent.Award;

/** An award, or the moment that decided a game, in words. The shell adds whose it is. */
export interface Worded {
  /** Two or three words, such as "The boldest doubt". */
  title: string;
  /** One short sentence with the facts, and without the seat's name. */
  words: string;
  /** It fills a square, and is hidden from screen readers. Without it, a medal does. */
  picture?: Content;
}

/** Something that a device keeps, as it travels in the progress file. */
export interface ProgressPart {
  name: string;
  save(): unknown;
  /**
   * Checks what a file holds, and changes nothing. What it returns adds that to what the device
   * has, and is called once every part has passed.
   */
  merge(saved: unknown): () => void;
}

/** A page that needs no table, opened at `#/GAME/PATH`. */
export interface Extra {
  path: string;
  /** For those who cannot read its title. */
  picture?(): Content;
  title(): string;
  /** With it, the game's own page links to this one. */
  blurb?(): string;
  /** `rest` is what follows in `#/GAME/PATH/REST`. */
  open(rest?: string): Promise<Content>;
}

/** The default export of `web/GAME/game.js`. It is small; all else is imported when asked for. */
export interface GamePage {
  title: string;
  tagline(): string;
  credit(): string;
  /** The picture on the front page. */
  cover(): Content;
  /** The settings that this game has at a table that the page opens, where they are not the API's defaults. */
  settings?: Choices;
  /** The rulebook's way to pick who starts. Without it, nobody does. */
  starterQuestion?(): string;
  /** What a seat's switch for a young child does in this game. Without it, there is no switch. */
  forChild?(): string;
  /** What the rulebook has people play after a game with these options, if not the same again. */
  sequel?(options: Choices): { label: string; options: Choices } | undefined;
  /** A seat's score in words, such as "3 arrows". */
  score(points: number): string;
  /** What decided between equal scores in this finished game's view, in words; or else nothing. */
  tieBreak?(game: unknown): string;
  /** A picture for the winner's screen. */
  trophy?(): Promise<Content>;
  /** Words each kind that the game's `ceremony` in Python gives. */
  awards?(): Promise<(award: Award, view: View) => Worded | undefined>;
  /** Who else has earned a word on the winner's screen. */
  honours?(view: View): Promise<Content | null>;
  /** Where the players can make the game's cards: the lobby's dialog for that. */
  openOwnCards?(table: import("./net/table.js").Table): Promise<void>;
  /** The award for one of those cards. */
  cardAward?(view: View, card: sent.FoolingCard): Promise<Content>;
  /** What has been chosen in `options`. A tap on it opens that form. */
  summary?(options: Choices, settings: Choices): Promise<Summed>;
  options?(
    change: (changed: { options?: Choices; settings?: Choices }) => Promise<boolean>,
  ): Promise<OptionsForm>;
  board(connection: Connection): Promise<Board>;
  rules(): Promise<Content>;
  review?(reviewed: Reviewed): Promise<Content>;
  /** Whether every printed set is the same, so that a seed does nothing. */
  printsAlike?: boolean;
  /** The sets that can be printed away from a table, if there is a choice. */
  printChoices?(): Promise<{ legend: string; sets: { label: unknown; options: Choices }[] }>;
  /** A switch in the device's settings for each of the game's aids. */
  aids?: Record<string, () => string>;
  extras?(): Promise<Extra[]>;
  /** What is new each day, for the front page. It is drawn from what the device keeps. */
  today?(): Content;
  /** This game's parts of the progress file. */
  progress?(): Promise<ProgressPart[]>;
  /** This game's own error codes, in words. */
  errors?(): Promise<Record<string, string>>;
}
