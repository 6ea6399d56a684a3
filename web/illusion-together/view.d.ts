/** The page's names for the generated types. */

import type { Seat, View } from "../shell/contract.js";
import type { View as Game } from "./types.js";

export type { Colour, Measuring, Question, Shown } from "./types.js";
export type TogetherView = View<Game>;
export type Seating = { seats: Seat[]; away?: number[] };
