/** The page's names for the generated types. */

import type { View } from "../shell/contract.js";
import type { View as Game, SideView } from "./types.js";

export type { Colour, Round } from "./types.js";
export type { Game };
export type IllusionView = View<Game> & SideView;
