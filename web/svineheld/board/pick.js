import { PARTS } from "../pieces/pig.js";
import { outcomes } from "../pieces/wheel.js";

/** @import {Game, Move} from "../view.js" */

/** How strongly a better move is preferred. */
const KEENNESS = 4;

/** The parts that a move brings on average. @param {Game} game @param {Move} move */
function worth(game, { type, seat = 0, colour, part }) {
  if (type === "hide") return colour ? game.chances[colour] : 0;
  if (type !== "bet") return part ? 1 : 0;
  const needed = PARTS.length - game.pigs[seat].length;
  return outcomes(game.wheel)
    .filter((outcome) => outcome.colour === colour)
    .reduce((sum, { chance, pays }) => sum + chance * Math.min(pays, needed), 0);
}

/**
 * "Pick for me": one of a seat's moves, or all the parts that it is owed. It draws lots that
 * favour good moves, since always taking the best would give a face-down chip away.
 * @param {Game} game @param {Move[]} moves
 */
export function pick(game, moves) {
  const [{ type, seat = 0 }] = moves;
  return moves
    .map((move) => ({ move, lot: worth(game, move) ** KEENNESS / -Math.log(Math.random()) }))
    .sort((one, other) => other.lot - one.lot)
    .slice(0, type === "take" ? game.owed[seat] : 1)
    .map(({ move }) => move);
}
