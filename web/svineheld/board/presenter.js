import { remember } from "../../shell/preferences.js";
import { t } from "../../shell/texts.js";
import { announce } from "../../shell/ui/announce.js";
import { nextFrame } from "../../shell/ui/motion.js";
import { Animations } from "./animations.js";
import { awaited, isBot } from "./awaited.js";
import { focusChoices, keepFocus } from "./focus.js";
import { hintAt } from "./hints.js";
import { CHANCES, Layout } from "./layout.js";
import { MoveSender, sameMove } from "./moves.js";
import { isShared, needsConfirming, seatOf } from "./sharing.js";
import { sound } from "./sounds.js";
import { trayMoves } from "./tray.js";
import { triesWords } from "./tries.js";
import { byline, headline } from "./words.js";

/** @import {Connection} from "../../shell/contract.js" */
/** @import {GameView, Move} from "../view.js" */

/** The landing on show. Act 1's stays until the top spins again; act 2 needs the room for new chips. @param {GameView} view */
function landingOnShow({ game }) {
  const stays = game.phase === "over" || (game.act === 1 && game.phase === "spin");
  return game.landing ?? (stays ? game.last_spin : null);
}

/** The chips in front of a seat. @param {GameView} view @param {number} seat @returns {import("./display.js").Laid} */
function laid(view, seat) {
  const { game } = view;
  const spin = landingOnShow(view);
  if (spin) return { bet: spin.bets[seat], hidden: spin.hidden[seat], won: spin };
  const known = isShared(view) ? null : game.hidden[seat];
  return { bet: game.bets[seat], hidden: game.face_down[seat] ? (known ?? "secret") : null };
}

/** Takes the board from one view to the next, and leads the player to each decision. */
export class Presenter {
  /** The turn in which the spinner has said that the real top lies still. */
  #stopped = -1;
  /** @type {{turn: number, move: Move} | null} */
  #picked = null;
  #decision = "";
  #unhint = () => {};
  #connection;
  #sender;
  #view;
  #animations;

  /** @param {Connection} connection @param {GameView} view */
  constructor(connection, view) {
    this.#sender = new MoveSender(connection);
    this.#connection = connection;
    this.#view = view;
    this.layout = new Layout(view, {
      play: (...moves) => moves.map((move) => this.#sender.send(this.#view, move)),
      choose: (...moves) => moves.map((move) => this.#choose(move)),
      pick: (moves) =>
        this.#sender.pick(
          this.#view,
          moves,
          (move) => this.layout.display.picked || this.#choose(move),
        ),
      spinOn: () => {
        this.#pick(null);
        this.#stopped = -1;
        this.#draw();
      },
      acknowledge: (seat, isThrown) => this.#animations.tapped(this.#view, seat, isThrown),
      showChances: (showsChances) => {
        remember(CHANCES, showsChances);
        this.layout.draw({ showsChances });
      },
      uncover: (uncovered) => {
        this.layout.draw({ uncovered });
        focusChoices(this.layout.find(".sv-tray"));
      },
    });
    const hurried = () => connection.latest().moves.some((move) => move.type === "bet");
    this.#animations = new Animations(this.layout, hurried);
  }

  /** @param {GameView} view */
  async show(view) {
    const before = this.#view;
    this.#view = view;
    await this.#animations.spin(before, view);
    const flights = this.#animations.parts(view);
    this.#animations.chips(before, view);
    if (trayMoves(view).length && !trayMoves(before).length) await this.#leadToTray();
    this.#draw();
    if (!view.moves.length && view.game.phase !== "take") await this.#animations.watch(flights);
    if (view.result && !before.result) await this.#animations.finale();
  }

  /** Shows what the teammates are trying, and tells of what is new. */
  showTries() {
    const [told, tries] = [this.layout.display.tries, this.#connection.tries()];
    this.layout.draw({ tries });
    const fresh = tries.filter((tried) => !told.includes(tried));
    const words = triesWords({ ...this.layout.display, tries: fresh });
    // A cover keeps eyes away, but not ears.
    if (words && !isShared(this.#view)) announce(words);
  }

  /** @param {Move} move */
  #choose(move) {
    if (needsConfirming(this.#view, move)) this.#pick(move);
    else this.#sender.send(this.#view, move);
  }

  /** @param {Move | null} move */
  #pick(move) {
    const { turn, game } = this.#view;
    this.#picked = move && { turn, move };
    this.#connection.try(move ? seatOf(this.#view, move) : game.spinner, move);
    this.layout.draw({ picked: move });
  }

  /** Says whose choice it is a frame ahead, since the tray is all that a slow phone draws in one. */
  async #leadToTray() {
    const view = this.#view;
    this.layout.draw({
      view: { ...view, moves: [] },
      headline: headline(view),
      byline: byline(view),
    });
    await nextFrame();
  }

  #draw() {
    const { game, turn, moves: all } = this.#view;
    const landings = all.filter((move) => move.type === "land");
    const landed = landings.length && (!game.waiting.length || this.#stopped === turn);
    const moves = landed ? landings : all.filter((move) => move.type !== "land");
    const view = { ...this.#view, moves };
    const spins = moves.some((move) => move.type === "spin");
    const landing = spins && !this.#animations.isBrisk ? null : landingOnShow(view);
    const picked = this.#picked?.turn === turn ? this.#picked.move : null;
    const [thief] = game.waiting;
    const { top, countdown } = this.layout;
    this.layout.draw({
      view,
      headline: headline(view),
      byline: byline(view),
      laid: view.seats.map((_, seat) => laid(view, seat)),
      landing,
      raid: game.phase === "raid" ? { thief, victim: game.neighbours[thief] } : null,
      tries: this.#connection.tries(),
      picked: moves.find((move) => picked && sameMove(move, picked)) ?? null,
      stop: landed || trayMoves(view).length ? null : this.#stop(landings.length > 0),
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
    const { turn, may, window, moves } = this.#view;
    const enter = () => {
      this.#stopped = turn;
      this.#draw();
    };
    // A landing ends the betting, and a bot whose turn it is needs only a moment to throw.
    const awaitsBot = awaited(this.#view).some((seat) => isBot(this.#view, seat));
    if (real) return awaitsBot ? null : { words: t("It has stopped"), act: enter };
    // Beside chips that are still to throw, it would look like the next step, and cost the throw.
    if (!may.includes("stop") || window || moves.length) return null;
    return { words: t("Stop the top"), act: () => this.#connection.send({ type: "stop", turn }) };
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
      this.#unhint = hintAt(this.#view, move);
    }
    keepFocus(element, move, fresh);
  }
}
