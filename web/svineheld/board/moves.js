import { errorText } from "../../shell/errors.js";
import { request } from "../../shell/net/api.js";
import { toast } from "../../shell/ui/toast.js";

/** @import {Connection} from "../../shell/contract.js" */
/** @import {GameView, Move} from "../view.js" */

/** @param {Move} one @param {Move} other */
const sameSeat = (one, other) => one.type === other.type && one.seat === other.seat;
/** @param {Move} one @param {Move} other */
export const sameMove = (one, other) =>
  sameSeat(one, other) &&
  one.part === other.part &&
  one.colour === other.colour &&
  one.arc === other.arc;

/** Sends this device's moves, and never more of them than a decision has room for. */
export class MoveSender {
  /** @type {Set<Move>} */
  #unanswered = new Set();
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /** @param {GameView} view the one that offered the move @param {Move} move */
  async send({ turn, game, moves }, move) {
    // The view that shows a move comes before its answer, and has made room for it already.
    const isToCome = (/** @type {Move} */ sent) => moves.some((each) => sameMove(each, sent));
    const earlier = [...this.#unanswered].filter((each) => sameSeat(each, move) && isToCome(each));
    const room = move.type === "take" ? game.owed[move.seat ?? 0] : 1;
    if (earlier.length >= room || earlier.some((each) => sameMove(each, move))) return;
    this.#unanswered.add(move);
    await this.#connection.send({ type: "move", turn, move });
    this.#unanswered.delete(move);
  }

  /**
   * "Pick for me". Like a move, it outlasts a break in the connection. What the player chooses by hand
   * in the meantime stands.
   * @param {GameView} view @param {Move[]} moves one seat's
   * @param {(move: Move) => void} choose gets what was picked
   */
  async pick(view, moves, choose) {
    const latest = () => /** @type {GameView} */ (this.#connection.latest());
    /** @param {Move} move */
    const isOpen = (move) =>
      latest().turn === view.turn && latest().moves.some((each) => sameMove(each, move));
    const wanted = () => moves.some(isOpen);
    if (!wanted()) return;
    const [{ wheel, pigs, owed }, [{ seat = 0 }]] = [view.game, moves];
    try {
      const body = { wheel, pig: pigs[seat], owed: owed[seat], moves };
      /** @type {Move[]} */
      const picked = await request("POST", "api/games/svineheld/pick", { body, wanted });
      for (const move of picked.filter(isOpen)) choose(move);
    } catch (error) {
      if (wanted()) toast(errorText(error));
    }
  }
}
