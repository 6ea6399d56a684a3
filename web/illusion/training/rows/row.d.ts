import type { Colour } from "../../view.js";
import type { Dealt } from "../deal.js";

export interface Position {
  colour: Colour;
  /** Those that lie, in the order in which they came; then the one to place, and any after it. */
  cards: Dealt[];
  /** For each card that lies, whether it was placed rightly, if that is to be shown. */
  marks: (boolean | undefined)[];
}

/** What differs between the rows. `RowPlayer` does the rest. */
export interface Row {
  /** Where play stands, by what the device has kept. */
  position(): Promise<Position>;
  /** It changes when a card is placed, also in another tab. */
  stamp(): unknown;
  /** Keeps a placement at once, so that a reload gives no second try. Gives the right ones in a row. */
  place(card: Dealt, gap: number, isRight: boolean): number;
  isOver(): boolean;
  /** Whether the row that has just ended is one to cheer. */
  isFeat?(): boolean;
  header(): unknown;
  /** A headline and a remark, in place of the usual ones. */
  words(usual: string[]): string[];
  /** The buttons of a row that is over. `play` goes on with a row. */
  ending(play: (row: Row) => Promise<unknown>): unknown;
}
