import { t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { Animations } from "./animations.js";
import { focusChoices, keepFocus } from "./focus.js";
import { hintAt } from "./hints.js";
import { Layout } from "./layout.js";
import { MoveSender } from "./moves.js";
import { isShared } from "./sharing.js";
import { sound } from "./sounds.js";
import { trayMoves } from "./tray.js";
import { byline, headline } from "./words.js";

/** @import {Line} from "../../shell/contract.js" */
/** @import {GameView, Move} from "../view.js" */

/** The chips in front of a seat. The last spin's stay until new ones come. @param {GameView} view @param {number} seat @returns {import("./display.js").Laid} */
function laid(view, seat) {
  const { game } = view;
  const chosen = game.phase === "hide" ? !game.waiting.includes(seat) : game.phase === "spin";
  const cleared = game.phase === "bet" || (game.act === 2 && chosen);
  const spin = game.landing ?? (cleared ? null : game.last_spin);
  if (spin) return { bet: spin.bets[seat], hidden: spin.hidden[seat], won: spin };
  const known = isShared(view) ? null : game.hidden[seat];
  return { bet: game.bets[seat], hidden: game.face_down[seat] ? (known ?? "secret") : null };
}

/** Takes the board from one view to the next, and leads the player to each decision. */
export class Presenter {
  /** The turn in which the spinner has said that the real top lies still. */
  #stopped = -1;
  #decision = "";
  #unhint = () => {};
  #line;
  #view;
  #animations;

  /** @param {Line} line @param {GameView} view */
  constructor(line, view) {
    const sender = new MoveSender(line);
    this.#line = line;
    this.#view = view;
    this.layout = new Layout(view, {
      play: (...moves) => moves.map((move) => sender.send(this.#view, move)),
      pick: (moves) => sender.pick(this.#view, moves),
      uncover: (uncovered) => {
        this.layout.draw({ uncovered });
        focusChoices(this.layout.find(".sv-tray"));
      },
    });
    const hurried = () => line.latest().moves.some((move) => move.type === "bet");
    this.#animations = new Animations(this.layout, hurried);
  }

  /** @param {GameView} view */
  async show(view) {
    const before = this.#view;
    this.#view = view;
    await this.#animations.spin(before, view);
    const flights = this.#animations.parts(view);
    this.#animations.chips(before, view);
    this.#draw();
    if (!view.moves.length && view.game.phase !== "take") await this.#animations.watch(flights);
    if (view.result && !before.result) await this.#animations.finale();
  }

  #draw() {
    const { game, turn, moves: all } = this.#view;
    const landings = all.filter((move) => move.type === "land");
    const landed = landings.length && (!game.waiting.length || this.#stopped === turn);
    const moves = landed ? landings : all.filter((move) => move.type !== "land");
    const view = { ...this.#view, moves };
    const spins = moves.some((move) => move.type === "spin");
    const landing = game.phase === "bet" || spins ? null : (game.landing ?? game.last_spin);
    const { top, countdown } = this.layout;
    this.layout.draw({
      view,
      headline: headline(view),
      byline: byline(view),
      laid: view.seats.map((_, seat) => laid(view, seat)),
      landing,
      byHand: !!view.by_hand,
      stop: trayMoves(view).length ? null : this.#stop(landings.length > 0),
    });
    countdown.follow(view);
    top.element.hidden = !!view.by_hand && !spins;
    if (landing) top.lie(landing);
    else if (game.phase === "bet") top.whirl();
    else top.stand();
    this.#prompt(moves[0]);
  }

  /** This device's way to end the betting, if it has one. @param {boolean} real */
  #stop(real) {
    const { turn, stoppable, device, table, window, moves } = this.#view;
    const enter = () => {
      this.#stopped = turn;
      this.#draw();
    };
    if (real) return { words: t("It has stopped"), act: enter };
    // Beside chips that are still to throw, it would look like the next step, and cost the throw.
    if (!stoppable || device !== table.host || window || moves.length) return null;
    return { words: t("Stop the top"), act: () => this.#line.send({ type: "stop", turn }) };
  }

  /** Tells of a new decision, and brings the focus to it. @param {Move} [move] */
  #prompt(move) {
    const { display, element } = this.layout;
    const decision = `${this.#view.turn} ${move?.type} ${move?.type === "bet" || move?.seat}`;
    const fresh = decision !== this.#decision;
    if (fresh) {
      this.#unhint();
      announce(display.headline);
      // At other times it repeats what has just been told.
      if (!this.#decision || this.#view.result) announce(display.byline);
    }
    this.#decision = decision;
    if (fresh && move) {
      if (move.type === "spin") sound("turn");
      this.#unhint = hintAt(move);
    }
    keepFocus(element, move, fresh);
  }
}
