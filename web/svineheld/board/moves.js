import { errorText } from "../../shell/errors.js";
import { Refusal, request } from "../../shell/net/api.js";
import { toast } from "../../shell/ui/toast.js";

/** @import {Line} from "../../shell/contract.js" */
/** @import {GameView, Move} from "../view.js" */

const RETRY_MS = 1000;
const PASSING = ["offline", "unavailable"];

/** @param {Move} one @param {Move} other */
const sameSeat = (one, other) => one.type === other.type && one.seat === other.seat;
/** @param {Move} one @param {Move} other */
const same = (one, other) =>
  sameSeat(one, other) && one.part === other.part && one.colour === other.colour;

/** Sends this device's moves, and never more of them than a decision has room for. */
export class MoveSender {
  /** @type {Set<Move>} */
  #unanswered = new Set();
  #line;

  /** @param {Line} line */
  constructor(line) {
    this.#line = line;
  }

  /** @param {GameView} view the one that offered the move @param {Move} move */
  async send({ turn, game }, move) {
    const earlier = [...this.#unanswered].filter((each) => sameSeat(each, move));
    const room = move.type === "take" ? game.owed[move.seat ?? 0] : 1;
    if (earlier.length >= room || earlier.some((each) => same(each, move))) return;
    this.#unanswered.add(move);
    await this.#line.send({ type: "move", turn, move });
    this.#unanswered.delete(move);
  }

  /**
   * "Pick for me". Like a move, it outlasts a break in the line. What the player chooses by hand
   * in the meantime stands.
   * @param {GameView} view @param {Move[]} moves one seat's
   */
  async pick(view, moves) {
    const latest = () => /** @type {GameView} */ (this.#line.latest());
    /** @param {Move} move */
    const isOpen = (move) =>
      latest().turn === view.turn && latest().moves.some((each) => same(each, move));
    if (!moves.some(isOpen)) return;
    const [{ wheel, pigs, owed }, [{ seat = 0 }]] = [view.game, moves];
    try {
      const body = { wheel, pig: pigs[seat], owed: owed[seat], moves };
      /** @type {Move[]} */
      const picked = await request("POST", "api/games/svineheld/pick", { body });
      for (const move of picked.filter(isOpen)) this.send(latest(), move);
    } catch (error) {
      if (error instanceof Refusal && PASSING.includes(error.code)) {
        setTimeout(() => this.pick(view, moves), RETRY_MS);
      } else toast(errorText(error));
    }
  }
}
